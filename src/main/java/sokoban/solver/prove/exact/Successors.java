package sokoban.solver.prove.exact;

import sokoban.grid.FloorSymmetry;
import sokoban.grid.Motion;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.solver.prove.exact.EdgeList.Edge;

/** The edges of a search graph. Pushing and pulling use the same states, so that two searches can meet. */
interface Successors {
    /** Pushes, with no corral pruning. */
    static Successors everyPush(Puzzle puzzle, Tunnels tunnels, boolean countsMoves) {
        return countsMoves
                ? new WalkedPushes(puzzle, tunnels)
                : new ZoneSuccessors(puzzle, tunnels, Motion.PUSH, false);
    }

    /** The player's square in each of the states that the search starts from. */
    int[] firstPlayers();

    /** Fills the list afresh. Leaves the boxes as it found them, and returns the work that it took. */
    int list(SquareSet boxes, int player, EdgeList edges);

    /** The player's square in the state that one of the last edges leads to; NONE after a pull into a dead end. */
    default int playerAfter(Edge edge) {
        return edge.player;
    }

    /** Given the last answer of {@link #playerAfter}: the player's square in an image of that state. */
    default int imageOfPlayer(int player, FloorSymmetry symmetry) {
        return symmetry.of(player);
    }
}
