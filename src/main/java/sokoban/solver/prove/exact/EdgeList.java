package sokoban.solver.prove.exact;

import static sokoban.solver.prove.exact.StateCodec.BOXES;
import static sokoban.solver.prove.exact.StateCodec.PLAYER;

import java.util.Arrays;
import sokoban.grid.FloorSymmetry;
import sokoban.grid.SquareSet;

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
        int pushes;
        int moves;

        Edge(long[] key) {
            this.key = key;
        }
    }

    private final StateCodec codec;
    private final FloorSymmetry[] symmetries;
    private final Successors successors;
    private final SquareSet image;

    /** By symmetry, the key of the position's image. */
    private final long[][] parentKeys;

    private final long[] candidate;
    private Edge[] edges = new Edge[0];
    private int count;

    EdgeList(StateSpace space, Successors successors) {
        this.successors = successors;
        codec = space.codec;
        symmetries = space.symmetries.toArray(FloorSymmetry[]::new);
        image = space.puzzle.grid().newSet();
        parentKeys = new long[symmetries.length][codec.keyLength()];
        candidate = codec.newKey();
    }

    /** Lists the edges, and returns the work that it took. */
    int list(SquareSet boxes, int player) {
        count = 0;
        for (int index = 0; index < symmetries.length && codec.canFlip(); index++) {
            packImage(index, boxes, parentKeys[index]);
        }
        return successors.expand(boxes, player, this) + count * symmetries.length * candidate.length;
    }

    int count() {
        return count;
    }

    Edge get(int index) {
        return edges[index];
    }

    @Override
    public boolean wants(SquareSet boxes, int from, int to) {
        return true;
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
        edge.pushes = pushes;
        edge.moves = moves;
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

    private void packChild(int symmetry, SquareSet boxes, Edge edge, long[] key) {
        if (codec.canFlip()) {
            copy(parentKeys[symmetry], key);
            codec.flip(key, symmetries[symmetry].of(edge.from));
            codec.flip(key, symmetries[symmetry].of(edge.to));
        } else {
            packImage(symmetry, boxes, key);
        }
    }

    private void packImage(int symmetry, SquareSet boxes, long[] key) {
        if (symmetry > 0) {
            symmetries[symmetry].map(boxes, image);
        }
        codec.pack(symmetry > 0 ? image : boxes, 0, key);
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
