package sokoban.solver.prove.exact;

import static sokoban.grid.Grid.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import sokoban.grid.IntList;
import sokoban.grid.Pushes;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.solver.prove.exact.EdgeList.Edge;
import sokoban.solver.work.Weights;

/** Turns a chain of states into pushes. Each state may be stored as another image, so it plays from the real start. */
final class Route {
    private Route() {}

    /** From the start to the state {@code pushed}, through some keys, and from {@code pulled}, if any, to the win. */
    static int[] pushes(StateSpace space, StateStore store, int pushed, List<long[]> between, int pulled) {
        List<long[]> keys = keysBackFrom(pushed, space, store);
        Collections.reverse(keys);
        keys.addAll(between);
        keys.addAll(keysBackFrom(pulled, space, store));

        Puzzle puzzle = space.puzzle;
        Successors successors = Successors.everyPush(puzzle, space.tunnels, space.weights.countsMoves());
        EdgeKeys edgeKeys = new EdgeKeys(space, successors);
        EdgeList edges = new EdgeList();
        SquareSet boxes = puzzle.boxes().copy();
        int player = puzzle.player();
        IntList pushes = new IntList();
        for (long[] key : keys.subList(1, keys.size())) {
            successors.list(boxes, player, edges);
            edgeKeys.workOut(boxes, edges);
            Edge edge = shortestTo(key, edges, space.weights);
            Pushes.addStraight(edge.from, edge.to, puzzle.grid(), pushes);
            boxes.move(edge.from, edge.to);
            player = edge.player;
        }
        return pushes.toArray();
    }

    private static List<long[]> keysBackFrom(int last, StateSpace space, StateStore store) {
        List<long[]> keys = new ArrayList<>();
        for (int state = last; state != NONE; state = store.parent(state)) {
            long[] key = space.codec.newKey();
            store.read(state, key);
            keys.add(key);
        }
        return keys;
    }

    private static Edge shortestTo(long[] key, EdgeList edges, Weights weights) {
        Edge shortest = null;
        for (int index = 0; index < edges.count(); index++) {
            Edge edge = edges.get(index);
            if (Arrays.equals(edge.key, key) && (shortest == null || edge.weight(weights) < shortest.weight(weights))) {
                shortest = edge;
            }
        }
        if (shortest == null) {
            throw new IllegalStateException("No push leads to the next state of a solution.");
        }
        return shortest;
    }
}
