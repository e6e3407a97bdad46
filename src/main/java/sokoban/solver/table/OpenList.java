package sokoban.solver.table;

import java.util.Arrays;
import sokoban.grid.IntList;

/** A bucket queue of states: the lowest priority first, and the newest among equals. About 5 bytes an entry. */
public final class OpenList {
    private static final int BYTES_PER_BUCKET = 100;

    /** Negated and ascending, so that the bucket in use is the last. */
    private long[] keys = new long[16];

    private IntList[] buckets = new IntList[16];
    private int bucketCount;
    private long size;

    public boolean isEmpty() {
        return size == 0;
    }

    public long size() {
        return size;
    }

    public long bytes() {
        return 6 * size + (long) BYTES_PER_BUCKET * bucketCount;
    }

    public void add(int state, long priority) {
        bucketFor(priority).add(state);
        size++;
    }

    /** The ints of the lowest priority. */
    public int lowestCount() {
        return buckets[bucketCount - 1].size();
    }

    /** Adds two ints, which come off in the opposite order. */
    public void add(int first, int second, long priority) {
        IntList bucket = bucketFor(priority);
        bucket.add(first);
        bucket.add(second);
        size += 2;
    }

    /** Its ints come off before those of their priority that were here. */
    public void addAll(OpenList other) {
        for (int index = 0; index < other.bucketCount; index++) {
            bucketFor(-other.keys[index]).addAll(other.buckets[index].toArray());
        }
        size += other.size;
    }

    public long lowestPriority() {
        return -keys[bucketCount - 1];
    }

    public int remove() {
        IntList bucket = buckets[bucketCount - 1];
        int state = bucket.removeLast();
        if (bucket.isEmpty()) {
            bucketCount--;
        }
        size--;
        return state;
    }

    private IntList bucketFor(long priority) {
        int index = Arrays.binarySearch(keys, 0, bucketCount, -priority);
        if (index < 0) {
            index = -index - 1;
            insertBucket(index, -priority);
        }
        return buckets[index];
    }

    private void insertBucket(int index, long key) {
        if (bucketCount == keys.length) {
            keys = Arrays.copyOf(keys, bucketCount * 2);
            buckets = Arrays.copyOf(buckets, bucketCount * 2);
        }
        System.arraycopy(keys, index, keys, index + 1, bucketCount - index);
        System.arraycopy(buckets, index, buckets, index + 1, bucketCount - index);
        keys[index] = key;
        buckets[index] = new IntList();
        bucketCount++;
    }
}
