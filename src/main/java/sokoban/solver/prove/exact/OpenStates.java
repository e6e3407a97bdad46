package sokoban.solver.prove.exact;

import java.util.ArrayList;
import java.util.List;
import sokoban.grid.Motion;
import sokoban.solver.work.Weights;

/**
 * The open states of both motions, which threads take in batches. This is the serial part of the exact search.
 *
 * <p>A batch counts as open, at its priority, until it is handed back. No child has a lower priority than its parent,
 * so that covers the states that it has opened too.
 */
final class OpenStates {
    /** A batch is at most this small a part of the search so far, which keeps a small search depth-first. */
    private static final int STATES_PER_BATCH_PLACE = 512;

    /** A side yields once its bucket has grown to this many times the other's, since a bucket may have no end. */
    private static final int PATIENCE = 16;

    private final Side pushing = new Side(Motion.PUSH);
    private final Side pulling = new Side(Motion.PULL);
    private final List<StateBatch> out = new ArrayList<>();
    private final boolean isTwoWay;
    private final int largestBatch;
    private long taken;
    private volatile long bytes;

    OpenStates(boolean isTwoWay, int largestBatch) {
        this.isTwoWay = isTwoWay;
        this.largestBatch = largestBatch;
    }

    synchronized long taken() {
        return taken;
    }

    long bytes() {
        return bytes;
    }

    /** Files what the batch has opened, and returns the least weight of a solution that has not been met. */
    synchronized long handBack(StateBatch batch) {
        (batch.motion == Motion.PUSH ? pushing : pulling).queue.addAll(batch.opened);
        batch.opened.clear();
        batch.taken.clear();
        out.remove(batch);
        bytes = pushing.queue.bytes() + pulling.queue.bytes();

        long forward = pushing.lowestPriority();
        long backward = pulling.lowestPriority();
        long halfSum = Math.max(forward, backward) == Weights.NEVER ? Weights.NEVER : (forward + backward + 1) / 2;
        return Math.min(halfSum, Math.min(pushing.queue.lightestWaiting(), pulling.queue.lightestWaiting()));
    }

    /**
     * Fills an empty batch with states that may be on a solution of the weight that is proven so far. False if every
     * such state is in another batch.
     */
    synchronized boolean take(StateBatch batch, long provenWeight) {
        pushing.queue.admitUpTo(provenWeight);
        pulling.queue.admitUpTo(provenWeight);
        boolean pushes =
                pulling.queue.isEmpty() || (!pushing.queue.isEmpty() && pushing.workLeft() <= pulling.workLeft());
        Side side = pushes ? pushing : pulling;
        Side other = pushes ? pulling : pushing;
        if (side.queue.isEmpty()) {
            return false;
        }
        batch.motion = side.motion;
        batch.priority = side.queue.lowestPriority();
        batch.oppositePriority = Math.min(other.lowestPriority(), other.queue.lowestWaitingPriority());
        side.queue.takeLowest(Math.min(largestBatch, 1 + taken / STATES_PER_BATCH_PLACE), batch.taken);
        taken += batch.taken.size();
        side.takenFromBucket += batch.taken.size();
        out.add(batch);
        return true;
    }

    private final class Side {
        final Motion motion;
        final StateQueue queue = new StateQueue();
        long bucket = Long.MIN_VALUE;
        long takenFromBucket;

        Side(Motion motion) {
            this.motion = motion;
        }

        /** The bound only rises when a bucket is finished, so the side with the least left of its own goes first. */
        long workLeft() {
            if (queue.lowestPriority() != bucket) {
                bucket = queue.lowestPriority();
                takenFromBucket = 0;
            }
            return Math.max(queue.lowestCount(), takenFromBucket / PATIENCE);
        }

        /** A search that only pushes has the whole of its bound in its own priorities. */
        long lowestPriority() {
            if (motion == Motion.PULL && !isTwoWay) {
                return 0;
            }
            long lowest = queue.lowestPriority();
            for (StateBatch batch : out) {
                if (batch.motion == motion) {
                    lowest = Math.min(lowest, batch.priority);
                }
            }
            return lowest;
        }
    }
}
