package sokoban.solver.prove.exact;

import static sokoban.grid.Grid.DIRECTIONS;
import static sokoban.grid.Grid.NONE;

import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.grid.Walks;
import sokoban.solver.deadlock.FrozenBoxes;

/** A shortest walk and then a push. A state keeps the player's very square, just after a push. */
final class WalkedPushes implements Successors {
    private final Puzzle puzzle;
    private final Tunnels tunnels;
    private final FrozenBoxes frozenBoxes;
    private final Walks walks;

    WalkedPushes(Puzzle puzzle, Tunnels tunnels) {
        this.puzzle = puzzle;
        this.tunnels = tunnels;
        frozenBoxes = new FrozenBoxes(puzzle, tunnels.live());
        walks = new Walks(puzzle.floor());
    }

    @Override
    public int[] firstPlayers() {
        return new int[] {puzzle.player()};
    }

    @Override
    public int list(SquareSet boxes, int player, EdgeList edges) {
        edges.clear();
        walks.from(player, boxes);
        for (int box = boxes.first(); box != NONE; box = boxes.next(box)) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int step = puzzle.grid().step(direction);
                int walk = walks.distanceTo(box - step);
                int to = walk < 0 ? NONE : tunnels.endOfPushes(box, direction, boxes);
                if (to != NONE && !frozenBoxes.losesBy(box, to, boxes)) {
                    int pushes = to == box + step ? 1 : (to - box) / step;
                    edges.add(box, to, to - step, pushes, walk + pushes);
                }
            }
        }
        return 10 + 2 * walks.reached();
    }
}
