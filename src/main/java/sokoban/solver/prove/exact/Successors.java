package sokoban.solver.prove.exact;

import sokoban.grid.FloorSymmetry;
import sokoban.grid.Motion;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;

/**
 * The edges of a search graph, each of which moves one box one square, or on through a tunnel. Pushing and pulling use the same states, so
 * that two searches can meet.
 */
interface Successors {
    /** Takes the edges from one position. */
    interface Sink {
        /**
         * Whether an edge is worth going on with. It takes this many pushes, and this many moves if they count. The
         * boxes are as it leaves them, and are lent for the call.
         */
        boolean wants(SquareSet boxes, int from, int to, int player, int pushes, int moves);

        /** An edge that is wanted. If walking is free, the player is now on the square that names the zone. */
        void accept(SquareSet boxes, int from, int to, int player, int pushes, int moves);
    }

    /** Pushes, with no corral pruning. */
    static Successors everyPush(Puzzle puzzle, Tunnels tunnels, boolean countsMoves) {
        return countsMoves
                ? new WalkedPushes(puzzle, tunnels)
                : new ZoneSuccessors(puzzle, tunnels, Motion.PUSH, false);
    }

    /** The player's square in each of the states that the search starts from. */
    int[] firstPlayers();

    /** Leaves the boxes as it found them, and returns the work that it took. */
    int expand(SquareSet boxes, int player, Sink sink);

    /** While the sink takes an edge: the player's square in an image of the state that it leads to. */
    default int imageOfPlayer(int player, FloorSymmetry symmetry) {
        return symmetry.of(player);
    }
}
