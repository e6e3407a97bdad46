package sokoban.solver.prove.exact;

import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import sokoban.grid.Grid;
import sokoban.grid.Motion;
import sokoban.grid.Puzzle;
import sokoban.solver.prove.deadlocks.LearnedDeadlocks;
import sokoban.solver.work.Budget;
import sokoban.solver.work.Part;
import sokoban.solver.work.Scoreboard;

/**
 * Pushes from the start and pulls from the win, until the two meet and nothing better can lie between them. It serves
 * every objective, on any number of threads. The method is BAE* (Sadhukhan 2013; Alcázar, Riddle and Barley 2020).
 *
 * <p>A state's priority is {@code 2g + ahead - behind}: twice its cost, plus the bound to where this side is going,
 * less the bound back to where it came from. While a better solution exists, each side has an open state on it, u
 * before v, at its true cost. Both bounds are consistent, so the way from u to v costs at least the fall in either.
 * Adding the two: that solution costs at least half the sum of the sides' lowest priorities. A state that is reached
 * more cheaply is opened again, so this holds in whatever order the threads expand them.
 *
 * <p>A state's cost and the bound ahead are a lower bound too. While that is above what is proven, the state waits: it
 * holds the bound down to its own, and no further. This spares the side that is far ahead of the other.
 *
 * <p>Corral pruning keeps this true, because the pulling side follows whichever optimal solution the pruning leaves.
 * For the same reason the pulling side may leave out only the states that are on no solution.
 *
 * <p>With spare targets it only pushes, and is A*.
 */
public final class ExactSearch implements Part {
    private static final long TURN = 5 * Budget.MILLI;
    private static final long WAIT_NANOS = 50_000;
    private static final int LARGEST_BATCH = 32;

    /** The most that one batch should add to the store, as memory is only checked between batches. */
    private static final int BATCH_BYTES = 1 << 19;

    private final Scoreboard scoreboard;
    private final LearnedDeadlocks deadlocks;
    private final int testWork;
    private final StateSpace space;
    private final StateStore store;
    private final OpenStates open;
    private final Deque<Worker> idleWorkers = new ConcurrentLinkedDeque<>();
    private final AtomicLong proven = new AtomicLong();
    private final AtomicLong expandersBytes = new AtomicLong();

    /** About the most states that one expansion can add. */
    private final int mostChildren;

    /** The start must be unsolved, and have a finite bound. */
    public ExactSearch(Puzzle puzzle, Scoreboard scoreboard, LearnedDeadlocks deadlocks) {
        this(puzzle, scoreboard, deadlocks, LossTests.USUAL_WORK);
    }

    /** @param testWork what each of the dearer tests of a state may spend on it, whatever it finds */
    ExactSearch(Puzzle puzzle, Scoreboard scoreboard, LearnedDeadlocks deadlocks, int testWork) {
        this.testWork = testWork;
        this.scoreboard = scoreboard;
        this.deadlocks = deadlocks;
        space = new StateSpace(puzzle, scoreboard.weights());
        store = new StateStore(space.codec);
        mostChildren = Grid.DIRECTIONS * Grid.DIRECTIONS * puzzle.boxCount();
        long batch = Math.min(LARGEST_BATCH, 1 + BATCH_BYTES / store.bytesWith(mostChildren));
        open = new OpenStates(space.isTwoWay, (int) batch);
        Worker first = new Worker();
        first.begin(Motion.PUSH);
        if (space.isTwoWay) {
            first.begin(Motion.PULL);
        }
        idleWorkers.push(first);
    }

    /** The open states that it has dealt with. */
    public long expanded() {
        return open.taken();
    }

    /** The pushes that this search alone has proven, if the objective counts them first. */
    public int provenPushes() {
        return space.weights.leastCost(proven.get()).pushes();
    }

    @Override
    public boolean hasWork(long memory) {
        return !scoreboard.isSettled() && bytesKept() <= memory;
    }

    @Override
    public long bytesKept() {
        return store.bytesWith(mostChildren) + open.bytes() + deadlocks.bytes() + expandersBytes.get();
    }

    @Override
    public boolean isParallel() {
        return true;
    }

    @Override
    public void takeTurn(Budget budget) {
        Worker idle = idleWorkers.poll();
        Worker worker = idle == null ? new Worker() : idle;
        Budget turn = budget.slice(TURN);
        while (!turn.isSpent() && hasWork(turn.memory())) {
            worker.expandBatch(turn);
        }
        idleWorkers.push(worker);
    }

    /** What one thread needs during a turn. */
    private final class Worker {
        private final StateBatch batch = new StateBatch();
        private final Map<Motion, Expander> expanders = new EnumMap<>(Motion.class);

        void begin(Motion motion) {
            expander(motion).begin(batch);
            open.handBack(batch);
        }

        void expandBatch(Budget budget) {
            if (open.take(batch, scoreboard.lower())) {
                Expander expander = expander(batch.motion);
                long before = expander.bytes();
                expander.expand(batch, budget);
                expandersBytes.addAndGet(expander.bytes() - before);
            } else {
                // Other threads hold every open state, and will soon hand back more.
                budget.spend(Budget.MILLI);
                LockSupport.parkNanos(WAIT_NANOS);
            }
            long bound = open.handBack(batch);
            if (bound > proven.get()) {
                // The best solution is read after the bound, so that it includes every meeting that the bound passed.
                long sound = Math.min(bound, scoreboard.upper());
                proven.accumulateAndGet(sound, Math::max);
                scoreboard.prove(sound);
            }
        }

        private Expander expander(Motion motion) {
            return expanders.computeIfAbsent(
                    motion, key -> new Expander(space, store, scoreboard, deadlocks, key, testWork));
        }
    }
}
