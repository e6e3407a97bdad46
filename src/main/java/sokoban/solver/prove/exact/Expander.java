package sokoban.solver.prove.exact;

import static sokoban.grid.Grid.NONE;
import static sokoban.solver.prove.exact.StateStore.digest;

import java.util.List;
import sokoban.grid.Motion;
import sokoban.grid.SquareSet;
import sokoban.solver.bound.Costs;
import sokoban.solver.prove.deadlocks.LearnedDeadlocks;
import sokoban.solver.prove.exact.EdgeList.Edge;
import sokoban.solver.work.Budget;
import sokoban.solver.work.Scoreboard;
import sokoban.solver.work.Weights;

/** Expands the states of one motion for the {@link ExactSearch}, on one thread at a time. */
final class Expander {
    // When priorities have less than this left to rise, it pays to measure an edge before looking it up.
    private static final int NEAR_END_PUSHES = 2;
    private static final int NEAR_END_MOVES = 24;

    private final StateSpace space;
    private final StateStore store;
    private final StateStore.Writer writer;
    private final Scoreboard scoreboard;
    private final Motion motion;
    private final LossTests losses;
    private final RelaxedEstimate relaxed;
    private final Successors successors;
    private final EdgeKeys keys;
    private final EdgeList edges = new EdgeList();
    private final Priorities priorities;
    private final StateReader reader;
    private final SquareSet boxes;
    private final int boxCount;
    private final long nearEnd;

    // The expansion in hand.
    private int work;
    private long stateCost;
    private long heaviest;
    private long lastPriority;

    /** Only written, so that the reads which fetch the slots are not optimised away. */
    @SuppressWarnings("unused")
    private long touched;

    Expander(
            StateSpace space,
            StateStore store,
            Scoreboard scoreboard,
            LearnedDeadlocks deadlocks,
            Motion motion,
            int testWork) {
        this.space = space;
        this.store = store;
        this.scoreboard = scoreboard;
        this.motion = motion;
        writer = store.new Writer();
        losses = new LossTests(space, deadlocks, motion, testWork);
        relaxed = new RelaxedEstimate(
                space.puzzle, motion, space.weights.objective().countsMovesFirst() ? 0 : testWork);
        successors = space.successors(motion);
        keys = new EdgeKeys(space, successors);
        reader = new StateReader(space, store);
        boxes = space.puzzle.grid().newSet();
        priorities = new Priorities(space, motion, boxes);
        nearEnd = space.weights.of(NEAR_END_PUSHES, NEAR_END_MOVES);
        boxCount = space.puzzle.boxCount();
    }

    /** What its tables take. */
    long bytes() {
        return losses.bytes() + relaxed.bytes();
    }

    /** Opens the states that this motion starts from. */
    void begin(StateBatch batch) {
        batch.motion = motion;
        for (long[] first : space.firstKeys(motion)) {
            priorities.turnTo(space.codec.unpack(first, boxes), 0);
            int state = priorities.measure() ? writer.record(first, StateStore.hash(first), motion, NONE, 0) : NONE;
            if (state != NONE) {
                batch.opened.add(state, digest(0), priorities.priority(), priorities.toGo());
            }
        }
    }

    void expand(StateBatch batch, Budget budget) {
        for (int index = 0; index < batch.taken.size(); index++) {
            int state = batch.taken.state(index);
            stateCost = store.cost(state);
            if (digest(stateCost) != batch.taken.digest(index)) {
                continue;
            }
            int player = reader.read(state, boxes);
            priorities.turnTo(player, stateCost);
            work = boxCount;
            if (!losses.isLost(boxes, player, budget) && !putsOff(state, player, batch, budget)) {
                work += successors.list(boxes, player, edges);
                dropEdgesOutOfReach(batch);
                work += keys.workOut(boxes, edges);
                dropKnownEdges();
                for (int edge = 0; edge < edges.count(); edge++) {
                    follow(state, edges.get(edge), batch);
                }
            }
            budget.visit(work + (priorities.hasMatched() ? 5L * boxCount : 0));
        }
    }

    /** Near the end most edges are too dear, and need no key. */
    private void dropEdgesOutOfReach(StateBatch batch) {
        heaviest = scoreboard.heaviestImprovement();
        lastPriority = 2 * heaviest - batch.oppositePriority;
        for (int index = edges.count() - 1; index >= 0 && lastPriority - batch.priority < nearEnd; index--) {
            if (!isWithinReach(edges.get(index))) {
                edges.remove(index);
            }
        }
    }

    /** Fetches their slots all at once, and then drops those that are no news. */
    private void dropKnownEdges() {
        long slots = 0;
        for (int index = 0; index < edges.count(); index++) {
            slots += store.touch(edges.get(index).hash);
        }
        touched = slots;
        work += 12 * edges.count();
        for (int index = edges.count() - 1; index >= 0; index--) {
            Edge edge = edges.get(index);
            int known = store.find(edge.key, edge.hash, motion);
            if (known != NONE && store.cost(known) <= stateCost + edge.weight(space.weights)) {
                edges.remove(index);
            }
        }
    }

    /** Whether an edge's state may be on a better solution, and would have its turn before the search is over. */
    private boolean isWithinReach(Edge edge) {
        work += boxCount;
        return priorities.measure(edge, heaviest, lastPriority);
    }

    /** Whether the state is on no solution at the proven bound. If so it waits, unless it is on no better one. */
    private boolean putsOff(int state, int player, StateBatch batch, Budget budget) {
        int made = space.weights.pushesIn(stateCost);
        int needed = relaxed.above(scoreboard.pushBound() - made, boxes, player, budget);
        if (needed == 0) {
            return false;
        }
        long least = stateCost + space.weights.of(needed, needed);
        if (!Costs.isInfinite(needed) && least <= scoreboard.heaviestImprovement()) {
            batch.opened.add(state, digest(stateCost), batch.priority, least);
        }
        return true;
    }

    private void follow(int parent, Edge edge, StateBatch batch) {
        if (!isWithinReach(edge)) {
            return;
        }
        long cost = stateCost + edge.weight(space.weights);
        work += 25;
        int state = writer.record(edge.key, edge.hash, motion, parent, cost);
        if (state != NONE) {
            batch.opened.add(state, digest(cost), priorities.priority(), cost + priorities.toGo());
        }
        if (space.isTwoWay) {
            int twin = store.find(edge.key, edge.hash, motion.opposite());
            long weight = twin == NONE ? Weights.NEVER : cost + store.cost(twin);
            if (weight < scoreboard.upper()) {
                offer(motion == Motion.PUSH ? parent : twin, List.of(), motion == Motion.PUSH ? twin : parent, weight);
            }
        } else if (priorities.toGo() == 0 && boxes.moved(edge.from, edge.to).isSubsetOf(space.puzzle.targets())) {
            offer(parent, List.of(edge.key), NONE, cost);
        }
    }

    private void offer(int pushed, List<long[]> between, int pulled, long weight) {
        scoreboard.offerFromProof(Route.pushes(space, store, pushed, between, pulled), weight);
    }
}
