package sokoban.solver.prove.exact;

import java.util.Arrays;

/** A short list of open states, on their way to or from a thread. */
final class StateEntries {
    private int[] states = new int[16];
    private int[] digests = new int[16];
    private long[] priorities = new long[16];
    private long[] leastWeights = new long[16];
    private int size;

    /**
     * @param digest of its cost, by which the entry is known to be outdated
     * @param leastWeight of a solution through it at that cost
     */
    void add(int state, int digest, long priority, long leastWeight) {
        if (size == states.length) {
            states = Arrays.copyOf(states, 2 * size);
            digests = Arrays.copyOf(digests, 2 * size);
            priorities = Arrays.copyOf(priorities, 2 * size);
            leastWeights = Arrays.copyOf(leastWeights, 2 * size);
        }
        states[size] = state;
        digests[size] = digest;
        priorities[size] = priority;
        leastWeights[size++] = leastWeight;
    }

    void clear() {
        size = 0;
    }

    int size() {
        return size;
    }

    int state(int index) {
        return states[index];
    }

    int digest(int index) {
        return digests[index];
    }

    long priority(int index) {
        return priorities[index];
    }

    long leastWeight(int index) {
        return leastWeights[index];
    }
}
