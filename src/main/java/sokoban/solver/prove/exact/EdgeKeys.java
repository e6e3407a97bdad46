package sokoban.solver.prove.exact;

import static sokoban.solver.prove.exact.StateCodec.BOXES;
import static sokoban.solver.prove.exact.StateCodec.PLAYER;

import java.util.Arrays;
import sokoban.grid.FloorSymmetry;
import sokoban.grid.Grid;
import sokoban.grid.SquareSet;
import sokoban.solver.prove.exact.EdgeList.Edge;

/**
 * Gives each edge the key of the state that it leads to: the least key of any image of that position. Each thread needs
 * its own.
 */
final class EdgeKeys {
    private final StateCodec codec;
    private final FloorSymmetry[] symmetries;
    private final Successors successors;
    private final SquareSet image;

    /** By symmetry, the key of the image of the position that the edges leave. */
    private final long[][] parentKeys;

    private final long[] candidate;

    EdgeKeys(StateSpace space, Successors successors) {
        this.successors = successors;
        codec = space.codec;
        symmetries = space.symmetries.toArray(FloorSymmetry[]::new);
        image = space.puzzle.grid().newSet();
        parentKeys = new long[symmetries.length][codec.keyLength()];
        candidate = codec.newKey();
    }

    /**
     * For the edges that its successors listed last. Drops those that lead nowhere, and returns the work that it took.
     */
    int workOut(SquareSet boxes, EdgeList edges) {
        if (codec.canFlip() && edges.count() > 0) {
            packParent(boxes);
        }
        for (int index = edges.count() - 1; index >= 0; index--) {
            int player = successors.playerAfter(edges.get(index));
            if (player == Grid.NONE) {
                edges.remove(index);
            } else {
                workOut(boxes, edges.get(index), player);
            }
        }
        return edges.count() * symmetries.length * candidate.length;
    }

    private void workOut(SquareSet boxes, Edge edge, int player) {
        if (edge.key.length == 0) {
            edge.key = codec.newKey();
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

    private void packParent(SquareSet boxes) {
        for (long[] key : parentKeys) {
            Arrays.fill(key, 0);
        }
        for (int box = boxes.first(); box != Grid.NONE; box = boxes.next(box)) {
            for (int index = 0; index < symmetries.length; index++) {
                codec.flip(parentKeys[index], symmetries[index].of(box));
            }
        }
    }

    private void packChild(int symmetry, SquareSet boxes, Edge edge, long[] key) {
        int from = symmetries[symmetry].of(edge.from);
        int to = symmetries[symmetry].of(edge.to);
        if (codec.canFlip()) {
            copy(parentKeys[symmetry], key);
            codec.flip(key, from);
            codec.flip(key, to);
        } else {
            symmetries[symmetry].map(boxes, image);
            image.move(from, to);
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
