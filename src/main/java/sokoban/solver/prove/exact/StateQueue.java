package sokoban.solver.prove.exact;

import java.util.NavigableMap;
import java.util.TreeMap;
import sokoban.solver.table.OpenList;
import sokoban.solver.work.Weights;

/**
 * The open states of one motion, by priority. A state that can only be on solutions above the proven weight waits until
 * the proof gets that far, since expanding it could not raise the bound.
 */
final class StateQueue {
    private static final int INTS_PER_ENTRY = 2;
    private static final int BYTES_PER_LIST = 400;

    private final OpenList admitted = new OpenList();

    /** By the least weight of a solution through them. */
    private final NavigableMap<Long, OpenList> waiting = new TreeMap<>();

    private long admittedWeight;
    private long lowestWaitingPriority = Weights.NEVER;
    private long waitingBytes;

    long bytes() {
        return admitted.bytes() + waitingBytes + (long) BYTES_PER_LIST * waiting.size();
    }

    /** Whether it has no state but those that wait. */
    boolean isEmpty() {
        return admitted.isEmpty();
    }

    /** Of the states that do not wait. */
    long lowestPriority() {
        return admitted.isEmpty() ? Weights.NEVER : admitted.lowestPriority();
    }

    /** The states of that priority. */
    int lowestCount() {
        return admitted.lowestCount() / INTS_PER_ENTRY;
    }

    long lowestWaitingPriority() {
        return lowestWaitingPriority;
    }

    /** The least weight of a solution through a state that waits. */
    long lightestWaiting() {
        return waiting.isEmpty() ? Weights.NEVER : waiting.firstKey();
    }

    void addAll(StateEntries entries) {
        OpenList list = admitted;
        long listWeight = admittedWeight;
        for (int index = 0; index < entries.size(); index++) {
            long priority = entries.priority(index);
            long weight = entries.leastWeight(index);
            if (weight <= admittedWeight) {
                admitted.add(entries.state(index), entries.digest(index), priority);
            } else {
                // Under one lock for all threads, so it spares the map where it can.
                list = weight == listWeight ? list : waiting.computeIfAbsent(weight, key -> new OpenList());
                listWeight = weight;
                waitingBytes -= list.bytes();
                list.add(entries.state(index), entries.digest(index), priority);
                waitingBytes += list.bytes();
                lowestWaitingPriority = Math.min(lowestWaitingPriority, priority);
            }
        }
    }

    void admitUpTo(long weight) {
        if (weight <= admittedWeight) {
            return;
        }
        admittedWeight = weight;
        while (!waiting.isEmpty() && waiting.firstKey() <= weight) {
            OpenList list = waiting.pollFirstEntry().getValue();
            waitingBytes -= list.bytes();
            admitted.addAll(list);
        }
        lowestWaitingPriority = waiting.values().stream()
                .mapToLong(OpenList::lowestPriority)
                .min()
                .orElse(Weights.NEVER);
    }

    /** Moves up to this many states of the lowest priority, the newest first. */
    void takeLowest(long most, StateEntries into) {
        long priority = admitted.lowestPriority();
        for (long left = Math.min(most, lowestCount()); left > 0; left--) {
            int digest = admitted.remove();
            into.add(admitted.remove(), digest, priority, admittedWeight);
        }
    }
}
