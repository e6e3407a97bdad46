package sokoban.solver.prove.exact;

import static sokoban.grid.Grid.DIRECTIONS;

import sokoban.grid.Grid;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.grid.Walks;

/**
 * The edges of {@link WalkedPushes} backwards: a pull, and then a shortest walk to where the push before it could have
 * left the player, or to the start.
 */
final class WalkedPulls implements Successors {
    private final Puzzle puzzle;
    private final Tunnels tunnels;
    private final SquareSet startingPlayers;
    private final Walks walks;
    private final SquareSet beside;

    WalkedPulls(Puzzle puzzle, Tunnels tunnels, SquareSet startingPlayers) {
        this.startingPlayers = startingPlayers;
        this.puzzle = puzzle;
        this.tunnels = tunnels;
        walks = new Walks(puzzle.floor());
        beside = puzzle.grid().newSet();
    }

    @Override
    public int[] firstPlayers() {
        return tunnels.live().minus(puzzle.targets()).stream()
                .filter(player -> canPullAny(puzzle.targets(), player))
                .toArray();
    }

    @Override
    public int list(SquareSet boxes, int player, EdgeList edges) {
        edges.clear();
        int work = 10;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int step = puzzle.grid().step(direction);
            int box = player - step;
            boolean going = canPull(boxes, player, direction);
            for (int to = player, pulls = 1; going; to += step, pulls++) {
                if (tunnels.rests(to, direction)) {
                    boxes.move(box, to);
                    work += walkOn(boxes, box, to, step, pulls, edges);
                    boxes.move(to, box);
                }
                going = tunnels.goesOn(to, Grid.opposite(direction)) && tunnels.canPull(to, step, boxes);
            }
        }
        return work;
    }

    /** Adds an edge for each walk after these pulls, and returns the work that it took. */
    private int walkOn(SquareSet boxes, int from, int to, int step, int pulls, EdgeList edges) {
        walks.from(to + step, boxes);
        puzzle.grid().neighbours(boxes, beside);
        boolean atStart = boxes.equals(puzzle.boxes());
        for (int index = 0; index < walks.reached(); index++) {
            int end = walks.reached(index);
            if ((beside.has(end) && canPullAny(boxes, end)) || (atStart && startingPlayers.has(end))) {
                edges.add(from, to, end, pulls, pulls + walks.distanceTo(end));
            }
        }
        return walks.reached();
    }

    private boolean canPullAny(SquareSet boxes, int player) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (canPull(boxes, player, direction)) {
                return true;
            }
        }
        return false;
    }

    private boolean canPull(SquareSet boxes, int player, int direction) {
        int step = puzzle.grid().step(direction);
        int box = player - step;
        return boxes.has(box) && tunnels.canPull(box, step, boxes) && !tunnels.goesOn(box, Grid.opposite(direction));
    }
}
