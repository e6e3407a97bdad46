package sokoban.solver.prove.exact;

import static sokoban.solver.prove.exact.StateCodec.BOXES;
import static sokoban.solver.prove.exact.StateCodec.PLAYER;

import java.util.Arrays;
import sokoban.grid.FloorSymmetry;
import sokoban.grid.Grid;
import sokoban.grid.SquareSet;
import sokoban.solver.work.Weights;

/**
 * The edges from one position, each with the key of the state that it leads to: the least key of any image of that
 * position. Each thread needs its own.
 */
final class EdgeList implements Successors.Sink {
    /** It is used again for the next position. */
    static final class Edge {
        final long[] key;
        long hash;
        int from;
        int to;
        int player;
        long weight;

        Edge(long[] key) {
            this.key = key;
        }
    }

    /** Picks the edges that are worth a key. */
    interface Filter {
        Filter ALL = (from, to, player, weight) -> true;

        boolean allows(int from, int to, int player, long weight);
    }

    private final StateCodec codec;
    private final Weights weights;
    private final FloorSymmetry[] symmetries;
    private final Successors successors;
    private final SquareSet image;

    /** By symmetry, the key of the position's image. */
    private final long[][] parentKeys;

    private final long[] candidate;
    private Edge[] edges = new Edge[0];
    private int count;
    private Filter filter = Filter.ALL;

    EdgeList(StateSpace space, Successors successors) {
        this.successors = successors;
        codec = space.codec;
        weights = space.weights;
        symmetries = space.symmetries.toArray(FloorSymmetry[]::new);
        image = space.puzzle.grid().newSet();
        parentKeys = new long[symmetries.length][codec.keyLength()];
        candidate = codec.newKey();
    }

    /** Lists the edges, and returns the work that it took. */
    int list(SquareSet boxes, int player, Filter newFilter) {
        count = 0;
        filter = newFilter;
        return successors.expand(boxes, player, this) + count * symmetries.length * candidate.length;
    }

    int count() {
        return count;
    }

    Edge get(int index) {
        return edges[index];
    }

    @Override
    public boolean wants(SquareSet boxes, int from, int to, int player, int pushes, int moves) {
        return filter.allows(from, to, player, weights.of(pushes, moves));
    }

    @Override
    public void accept(SquareSet boxes, int from, int to, int player, int pushes, int moves) {
        if (count == edges.length) {
            edges = Arrays.copyOf(edges, 2 * count + 8);
            for (int index = count; index < edges.length; index++) {
                edges[index] = new Edge(codec.newKey());
            }
        }
        Edge edge = edges[count++];
        edge.from = from;
        edge.to = to;
        edge.player = player;
        edge.weight = weights.of(pushes, moves);
        if (count == 1 && codec.canFlip()) {
            packParent(boxes, from, to);
        }
        long[] key = edge.key;
        packChild(0, boxes, edge, key);
        key[PLAYER] = player;
        for (int index = 1; index < symmetries.length; index++) {
            packChild(index, boxes, edge, candidate);
            int order = compareBoxes(candidate, key);
            if (order <= 0) {
                candidate[PLAYER] = successors.imageOfPlayer(player, symmetries[index]);
                if (order < 0 || candidate[PLAYER] < key[PLAYER]) {
                    copy(candidate, key);
                }
            }
        }
        edge.hash = StateStore.hash(key);
    }

    /** Given the boxes after an edge. */
    private void packParent(SquareSet boxes, int from, int to) {
        for (long[] key : parentKeys) {
            Arrays.fill(key, 0);
        }
        for (int box = boxes.first(); box != Grid.NONE; box = boxes.next(box)) {
            for (int index = 0; index < symmetries.length; index++) {
                codec.flip(parentKeys[index], symmetries[index].of(box == to ? from : box));
            }
        }
    }

    private void packChild(int symmetry, SquareSet boxes, Edge edge, long[] key) {
        if (codec.canFlip()) {
            copy(parentKeys[symmetry], key);
            codec.flip(key, symmetries[symmetry].of(edge.from));
            codec.flip(key, symmetries[symmetry].of(edge.to));
        } else {
            symmetries[symmetry].map(boxes, image);
            codec.pack(image, 0, key);
        }
    }

    private static int compareBoxes(long[] a, long[] b) {
        int word = BOXES;
        while (word < a.length - 1 && a[word] == b[word]) {
            word++;
        }
        return Long.compare(a[word], b[word]);
    }

    private static void copy(long[] from, long[] to) {
        for (int word = 0; word < from.length; word++) {
            to[word] = from[word];
        }
    }
}
