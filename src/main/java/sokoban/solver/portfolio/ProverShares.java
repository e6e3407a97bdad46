package sokoban.solver.portfolio;

import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import sokoban.solver.work.Scoreboard;

/**
 * Divides the provers' time between the exact search and relaxed play, by the bound that each has gained. The exact
 * search gains about the same each time that its work doubles. The more doublings it would need to draw level, the less
 * time it gets, but it is never starved: its bound often leaps when one side begins to run dry.
 */
final class ProverShares {
    static final double LEAST = 0.15;
    static final double MOST = 0.92;
    private static final double LOSS_PER_DOUBLING = 0.1;

    /** A bound that has stopped rising is on a plateau, which is the wider the longer the solution. */
    private static final double PUSHES_PER_DOUBLING = 25;

    /** Past this many pushes, the exact search is seldom the one that proves a level. */
    private static final double LONG_SOLUTION = 250;

    /** Until the exact search has expanded this many states, the two share equally. */
    private static final long TRIAL = 10_000;

    /** When relaxed play can do no more than find solutions with few pushes. */
    private static final double FOR_MOVES = 0.97;

    private final Scoreboard scoreboard;
    private final IntSupplier exactBound;
    private final LongSupplier exactStates;

    /** The exact search's bound, by the states at which it was first seen. */
    private final NavigableMap<Long, Integer> history = new TreeMap<>();

    ProverShares(Scoreboard scoreboard, IntSupplier exactBound, LongSupplier exactStates) {
        this.scoreboard = scoreboard;
        this.exactBound = exactBound;
        this.exactStates = exactStates;
        history.put(0L, scoreboard.pushBound());
    }

    /** The exact search's part. */
    synchronized double exact() {
        if (scoreboard.arePushesSettled() || scoreboard.weights().objective().countsMovesFirst()) {
            return scoreboard.hasSolution() ? FOR_MOVES : MOST;
        }
        long states = exactStates.getAsLong();
        if (exactBound.getAsInt() > history.lastEntry().getValue()) {
            history.put(states, exactBound.getAsInt());
        }
        if (states < TRIAL) {
            return 0.5;
        }
        int bound = history.lastEntry().getValue();
        int gain = bound - history.floorEntry(states / 8).getValue();
        // The scoreboard rounds a bound up to the parity of the solutions.
        double doublings = Math.max(0, scoreboard.pushBound() - 1 - bound) / (Math.max(1, gain) / 3.0);
        doublings += plateau(bound, states) * bound / PUSHES_PER_DOUBLING;
        return Math.max(LEAST, MOST - LOSS_PER_DOUBLING * doublings);
    }

    /** From 0 to 1. It counts from one doubling without a gain, in full from two, and at once if the bound is long. */
    private double plateau(int bound, long states) {
        double stalled = states / (2.0 * history.lastKey() + 1) - 1;
        return Math.min(1, Math.max(0, Math.max(stalled, bound / LONG_SOLUTION - 1)));
    }
}
