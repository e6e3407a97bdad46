package sokoban.solver.prove.exact;

import static sokoban.grid.Grid.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import sokoban.grid.Grid;
import sokoban.grid.IntList;
import sokoban.grid.Motion;
import sokoban.grid.Pushes;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.solver.table.OpenList;

/** The states of a search that pushes on one thread. A state that is reached more cheaply gets a new parent. */
final class SearchTree {
    private final Puzzle puzzle;
    private final StateCodec codec;
    private final StateStore store;
    private final StateStore.Writer writer;
    private final long[] key;

    /** About the most states that one expansion can add. */
    private final int mostChildren;

    SearchTree(Puzzle puzzle, StateCodec codec) {
        this.puzzle = puzzle;
        this.codec = codec;
        store = new StateStore(codec);
        writer = store.new Writer();
        key = codec.newKey();
        mostChildren = Grid.DIRECTIONS * Grid.DIRECTIONS * puzzle.boxCount();
    }

    /** What it could take after one more expansion. */
    long bytes() {
        return store.bytesWith(mostChildren);
    }

    long cost(int state) {
        return store.cost(state);
    }

    int parent(int state) {
        return store.parent(state);
    }

    /** Whether a way of this cost to a position is news. */
    boolean isCheaper(SquareSet boxes, int player, long cost) {
        codec.pack(boxes, player, key);
        int found = store.find(key, StateStore.hash(key), Motion.PUSH);
        return found == NONE || cost < store.cost(found);
    }

    /** Records a way to a position. Returns its state, or NONE if that is no news. */
    int record(SquareSet boxes, int player, int parent, long cost) {
        codec.pack(boxes, player, key);
        return writer.record(key, StateStore.hash(key), Motion.PUSH, parent, cost);
    }

    /** For an open list to keep after the state. */
    int digest(int state) {
        return StateStore.digest(cost(state));
    }

    /** Takes the first entry off a list: its state, or NONE if a cheaper way has been found since. */
    int poll(OpenList open) {
        int digest = open.remove();
        int state = open.remove();
        return digest == digest(state) ? state : NONE;
    }

    /** Fills in the boxes, and returns the player. */
    int read(int state, SquareSet boxes) {
        store.read(state, key);
        return codec.unpack(key, boxes);
    }

    /** The pushes from the start to a state. */
    int[] pushes(int state) {
        List<SquareSet> arrangements = new ArrayList<>();
        for (int at = state; at != NONE; at = store.parent(at)) {
            SquareSet boxes = puzzle.grid().newSet();
            read(at, boxes);
            arrangements.add(boxes);
        }
        Collections.reverse(arrangements);
        IntList pushes = new IntList();
        for (int index = 1; index < arrangements.size(); index++) {
            SquareSet before = arrangements.get(index - 1);
            SquareSet after = arrangements.get(index);
            Pushes.addStraight(before.minus(after).first(), after.minus(before).first(), puzzle.grid(), pushes);
        }
        return pushes.toArray();
    }
}
