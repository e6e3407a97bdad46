package sokoban.solver.prove.relaxed;

import org.jspecify.annotations.Nullable;

/** Positions that fitted a budget, by hash. A collision can weaken a bound or mislead a finder, never raise a bound. */
final class SuccessCache {
    private static final int MAX_SLOTS = 1 << 18;
    private static final int BYTES_PER_SLOT = 16;

    /** Two words a slot: the hash; and the budget, box and direction. */
    private final long[] slots;

    SuccessCache(long memory) {
        int count = (int) Math.max(1, Math.min(MAX_SLOTS, memory / BYTES_PER_SLOT));
        slots = new long[2 * Integer.highestOneBit(count)];
    }

    long bytes() {
        return (long) Long.BYTES * slots.length;
    }

    RegretAnswer.@Nullable Fits find(long hash, int budget) {
        int slot = slotOf(hash);
        long entry = slots[slot + 1];
        if (slots[slot] != hash || entry >> 32 > budget) {
            return null;
        }
        return new RegretAnswer.Fits((int) entry >> 8, (byte) entry);
    }

    void put(long hash, int budget, RegretAnswer.Fits fits) {
        int slot = slotOf(hash);
        slots[slot] = hash;
        slots[slot + 1] = (long) budget << 32 | (long) fits.box() << 8 | fits.direction();
    }

    private int slotOf(long hash) {
        return (int) hash & (slots.length - 2);
    }
}
