package sokoban.solver.prove.exact;

import java.util.Arrays;
import sokoban.solver.bound.Costs;
import sokoban.solver.table.OpenList;

/** The open states of a {@link GuidedSearch}, in several lists. Those that have the lowest estimate take turns. */
final class GuidedQueue {
    /** A priority is an estimate, and then a rank. */
    private static final int RANK_BITS = 32;

    private final OpenList[] lists;
    private int turn;

    GuidedQueue(int listCount) {
        lists = new OpenList[listCount];
        Arrays.setAll(lists, list -> new OpenList());
    }

    long bytes() {
        long bytes = 0;
        for (OpenList list : lists) {
            bytes += list.bytes();
        }
        return bytes;
    }

    /** The lowest rank of a list goes first, and the newest among equals. No rank is negative. */
    void add(int state, int digest, int estimate, int list, int rank) {
        lists[list].add(state, digest, ((long) estimate << RANK_BITS) + rank);
    }

    /** Infinite if it is empty. */
    int lowestEstimate() {
        int lowest = Costs.INFINITY;
        for (OpenList list : lists) {
            lowest = Math.min(lowest, estimateOf(list));
        }
        return lowest;
    }

    /** The next list whose first state has this estimate, which must be the lowest. */
    OpenList nextList(int estimate) {
        do {
            turn = (turn + 1) % lists.length;
        } while (estimateOf(lists[turn]) != estimate);
        return lists[turn];
    }

    private static int estimateOf(OpenList list) {
        return list.isEmpty() ? Costs.INFINITY : (int) (list.lowestPriority() >> RANK_BITS);
    }
}
