package sokoban.solver.prove.exact;

import static sokoban.grid.Grid.DIRECTIONS;
import static sokoban.grid.Grid.NONE;

import sokoban.grid.FloorSymmetry;
import sokoban.grid.Grid;
import sokoban.grid.Motion;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.solver.deadlock.Corrals;
import sokoban.solver.deadlock.FrozenBoxes;
import sokoban.solver.prove.exact.EdgeList.Edge;

/** Pushes or pulls when walking is free: the lowest square of the player's zone stands for all of it. */
final class ZoneSuccessors implements Successors {
    /** A pull often shuts the player in, and seldom in a zone larger than this. */
    private static final int SMALL_ZONE = 7;

    private final Puzzle puzzle;
    private final Grid grid;
    private final Tunnels tunnels;
    private final Motion motion;
    private final boolean prunesCorrals;
    private final FrozenBoxes frozenBoxes;
    private final Corrals corrals;
    private final SquareSet open;
    private final SquareSet reach;
    private final SquareSet shutOff;
    private final SquareSet zone;
    private final SquareSet boxesAfter;
    private final SquareSet movable;

    ZoneSuccessors(Puzzle puzzle, Tunnels tunnels, Motion motion, boolean prunesCorrals) {
        this.prunesCorrals = prunesCorrals;
        this.puzzle = puzzle;
        this.tunnels = tunnels;
        this.motion = motion;
        grid = puzzle.grid();
        frozenBoxes = new FrozenBoxes(puzzle, tunnels.live());
        corrals = new Corrals(puzzle, tunnels.live());
        open = grid.newSet();
        reach = grid.newSet();
        shutOff = grid.newSet();
        zone = grid.newSet();
        boxesAfter = grid.newSet();
        movable = grid.newSet();
    }

    @Override
    public int[] firstPlayers() {
        return motion == Motion.PULL
                ? puzzle.finalZones()
                : new int[] {puzzle.reach(puzzle.player(), puzzle.boxes()).first()};
    }

    @Override
    public int list(SquareSet boxes, int player, EdgeList edges) {
        SquareSet floor = puzzle.floor().squares();
        open.setToDifference(floor, boxes);
        grid.flood(player, open, reach);
        shutOff.setToDifference(open, reach);
        SquareSet movers = prunesCorrals ? corrals.boxesToPush(floor, boxes, reach) : boxes;
        edges.clear();
        for (int box = movers.first(); box != NONE; box = movers.next(box)) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                if (!reach.has(motion.playerBefore(box, grid.step(direction)))) {
                    continue;
                }
                if (motion == Motion.PUSH) {
                    addPush(boxes, box, direction, edges);
                } else {
                    addPulls(boxes, box, direction, edges);
                }
            }
        }
        return 6 + 6 * grid.words() + edges.count() * (5 + grid.words());
    }

    /** Most moves neither open a zone nor cut one, and then the squares round the box spare a flood. */
    @Override
    public int playerAfter(Edge edge) {
        open.move(edge.to, edge.from);
        boolean lost = false;
        if (edge.pushes > 1
                || !reach.has(edge.to)
                || grid.touches(shutOff, edge.from)
                || grid.openArcs(edge.to, open) > 1) {
            grid.flood(edge.player, open, zone);
            lost = motion == Motion.PULL && zone.size() <= SMALL_ZONE && isShutIn();
        } else {
            zone.setTo(reach);
            zone.move(edge.to, edge.from);
        }
        open.move(edge.from, edge.to);
        return lost ? NONE : zone.first();
    }

    @Override
    public int imageOfPlayer(int player, FloorSymmetry symmetry) {
        return symmetry.firstOf(zone);
    }

    /** Whether no box can be pulled from the zone, although they are not back at the start. */
    private boolean isShutIn() {
        boxesAfter.setToDifference(puzzle.floor().squares(), open);
        return !grid.movableBoxes(motion, boxesAfter, zone, open, tunnels.live(), movable)
                && !boxesAfter.equals(puzzle.boxes());
    }

    private void addPush(SquareSet boxes, int box, int direction, EdgeList edges) {
        int to = tunnels.endOfPushes(box, direction, boxes);
        if (to != NONE && !frozenBoxes.losesBy(box, to, boxes)) {
            int step = grid.step(direction);
            int pushes = to == box + step ? 1 : (to - box) / step;
            edges.add(box, to, to - step, pushes, pushes);
        }
    }

    /** Pushes that end on a square may have begun on any of several in a tunnel. */
    private void addPulls(SquareSet boxes, int box, int direction, EdgeList edges) {
        int step = grid.step(direction);
        int pushed = Grid.opposite(direction);
        boolean going = !tunnels.goesOn(box, pushed);
        for (int to = box + step, pulls = 1; going && tunnels.canPull(to - step, step, boxes); to += step, pulls++) {
            if (tunnels.rests(to, direction)) {
                edges.add(box, to, to + step, pulls, pulls);
            }
            going = tunnels.goesOn(to, pushed);
        }
    }
}
