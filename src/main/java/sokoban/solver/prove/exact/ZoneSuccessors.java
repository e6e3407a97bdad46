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

/** Pushes or pulls when walking is free: the lowest square of the player's zone stands for all of it. */
final class ZoneSuccessors implements Successors {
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
    private int floods;
    private int edges;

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
    }

    @Override
    public int[] firstPlayers() {
        return motion == Motion.PULL
                ? puzzle.finalZones()
                : new int[] {puzzle.reach(puzzle.player(), puzzle.boxes()).first()};
    }

    @Override
    public int expand(SquareSet boxes, int player, Sink sink) {
        SquareSet floor = puzzle.floor().squares();
        open.setToDifference(floor, boxes);
        grid.flood(player, open, reach);
        shutOff.setToDifference(open, reach);
        SquareSet movers = prunesCorrals ? corrals.boxesToPush(floor, boxes, reach) : boxes;
        floods = 3;
        edges = 0;
        for (int box = movers.first(); box != NONE; box = movers.next(box)) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                if (!reach.has(motion.playerBefore(box, grid.step(direction)))) {
                    continue;
                }
                if (motion == Motion.PUSH) {
                    push(boxes, box, direction, sink);
                } else {
                    pull(boxes, box, direction, sink);
                }
            }
        }
        return floods * (2 + 2 * grid.words()) + edges * (4 + grid.words() / 4);
    }

    @Override
    public int imageOfPlayer(int player, FloorSymmetry symmetry) {
        return symmetry.firstOf(zone);
    }

    private void push(SquareSet boxes, int box, int direction, Sink sink) {
        int to = tunnels.endOfPushes(box, direction, boxes);
        if (to != NONE) {
            int step = grid.step(direction);
            offer(boxes, box, to, to - step, to == box + step ? 1 : (to - box) / step, sink);
        }
    }

    /** Pushes that end on a square may have begun on any of several in a tunnel. */
    private void pull(SquareSet boxes, int box, int direction, Sink sink) {
        int step = grid.step(direction);
        int pushed = Grid.opposite(direction);
        boolean going = !tunnels.goesOn(box, pushed);
        for (int to = box + step, pulls = 1; going && tunnels.canPull(to - step, step, boxes); to += step, pulls++) {
            if (tunnels.rests(to, direction)) {
                offer(boxes, box, to, to + step, pulls, sink);
            }
            going = tunnels.goesOn(to, pushed);
        }
    }

    private void offer(SquareSet boxes, int from, int to, int player, int length, Sink sink) {
        boxes.move(from, to);
        if ((motion == Motion.PULL || !frozenBoxes.losesBy(to, boxes))
                && sink.wants(boxes, from, to, player, length, length)) {
            sink.accept(boxes, from, to, zoneAfter(from, to, player, length), length, length);
            edges++;
        }
        boxes.move(to, from);
    }

    /** Most moves neither open a zone nor cut one, and then the squares round the box spare a flood. */
    private int zoneAfter(int from, int to, int player, int length) {
        open.move(to, from);
        if (length > 1 || !reach.has(to) || grid.touches(shutOff, from) || grid.openArcs(to, open) > 1) {
            grid.flood(player, open, zone);
            floods++;
        } else {
            zone.setTo(reach);
            zone.move(to, from);
        }
        open.move(from, to);
        return zone.first();
    }
}
