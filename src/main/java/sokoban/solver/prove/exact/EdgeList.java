package sokoban.solver.prove.exact;

import java.util.Arrays;
import sokoban.solver.work.Weights;

/** The edges from one position. It is used again for the next, so each thread needs its own. */
final class EdgeList {
    /** It moves one box one square, or on through a tunnel. */
    static final class Edge {
        int from;
        int to;

        /** Where the player is afterwards. */
        int player;

        int pushes;

        /** Only the pushes, if walking is free. */
        int moves;

        // Of the state that it leads to, once EdgeKeys has worked them out.
        long[] key = {};
        long hash;

        long weight(Weights weights) {
            return weights.of(pushes, moves);
        }
    }

    private Edge[] edges = {};
    private int count;

    int count() {
        return count;
    }

    Edge get(int index) {
        return edges[index];
    }

    void clear() {
        count = 0;
    }

    void add(int from, int to, int player, int pushes, int moves) {
        if (count == edges.length) {
            grow();
        }
        Edge edge = edges[count++];
        edge.from = from;
        edge.to = to;
        edge.player = player;
        edge.pushes = pushes;
        edge.moves = moves;
    }

    /** The last edge takes its place. */
    void remove(int index) {
        Edge removed = edges[index];
        edges[index] = edges[--count];
        edges[count] = removed;
    }

    private void grow() {
        edges = Arrays.copyOf(edges, 2 * count + 8);
        for (int index = count; index < edges.length; index++) {
            edges[index] = new Edge();
        }
    }
}
