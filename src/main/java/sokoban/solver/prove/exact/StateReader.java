package sokoban.solver.prove.exact;

import static sokoban.grid.Grid.NONE;

import sokoban.grid.FloorSymmetry;
import sokoban.grid.SquareSet;

/** Turns stored states back into positions, for one thread. */
final class StateReader {
    private final StateSpace space;
    private final StateStore store;
    private final long[] key;
    private final SquareSet stored;

    StateReader(StateSpace space, StateStore store) {
        this.space = space;
        this.store = store;
        key = space.codec.newKey();
        stored = space.puzzle.grid().newSet();
    }

    /**
     * Changes the boxes to the state's image that is most like them, in which the matchings have least to repair.
     * Returns the player.
     */
    int read(int state, SquareSet boxes) {
        store.read(state, key);
        if (space.symmetries.size() == 1) {
            return space.codec.unpack(key, boxes);
        }
        int player = space.codec.unpack(key, stored);
        FloorSymmetry nearest = space.symmetries.get(0);
        int most = 0;
        for (FloorSymmetry symmetry : space.symmetries) {
            int shared = 0;
            for (int box = stored.first(); box != NONE; box = stored.next(box)) {
                shared += boxes.has(symmetry.of(box)) ? 1 : 0;
            }
            if (shared > most) {
                most = shared;
                nearest = symmetry;
            }
        }
        nearest.map(stored, boxes);
        return nearest.of(player);
    }
}
