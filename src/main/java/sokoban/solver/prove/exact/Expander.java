package sokoban.solver.prove.exact;

import static sokoban.grid.Grid.NONE;
import static sokoban.solver.prove.exact.StateStore.digest;

import java.util.List;
import sokoban.grid.FloorSymmetry;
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
    private final StateSpace space;
    private final StateStore store;
    private final StateStore.Writer writer;
    private final Scoreboard scoreboard;
    private final Motion motion;
    private final LossTests losses;
    private final RelaxedEstimate relaxed;
    private final EdgeList edges;
    private final WeightBound ahead;
    private final WeightBound behind;
    private final long[] key;
    private final SquareSet stored;
    private final SquareSet boxes;
    private final int boxCount;
    private final EdgeList.Filter withinReach = this::isWithinReach;

    /** When priorities have less than this left to rise, it pays to measure an edge before looking it up. */
    private final long nearEnd;

    // The expansion in hand.
    private int work;
    private long stateCost;
    private long heaviest;
    private long lastPriority;

    // The edge that was last found within reach.
    private long toGo;
    private long priority;

    /** Only written, so that the reads which fetch the slots are not optimised away. */
    @SuppressWarnings("unused")
    private long touched;

    Expander(StateSpace space, StateStore store, Scoreboard scoreboard, LearnedDeadlocks deadlocks, Motion motion) {
        this.space = space;
        this.store = store;
        this.scoreboard = scoreboard;
        this.motion = motion;
        writer = store.new Writer();
        losses = new LossTests(space, deadlocks, motion, LossTests.USUAL_WORK);
        relaxed = new RelaxedEstimate(
                space.puzzle, motion, space.weights.objective().countsMovesFirst() ? 0 : LossTests.USUAL_WORK);
        edges = new EdgeList(space, space.successors(motion));
        ahead = space.bound(motion);
        behind = space.bound(motion.opposite());
        key = space.codec.newKey();
        stored = space.puzzle.grid().newSet();
        boxes = space.puzzle.grid().newSet();
        nearEnd = space.weights.of(2, 24);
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
            int player = space.codec.unpack(first, boxes);
            toGo = ahead.at(boxes, player);
            long cameFrom = behind.at(boxes, player);
            int state = toGo == Weights.NEVER ? NONE : writer.record(first, StateStore.hash(first), motion, NONE, 0);
            if (state != NONE) {
                batch.opened.add(state, digest(0), priority(0, toGo, cameFrom), toGo);
            }
        }
    }

    void expand(StateBatch batch, Budget budget) {
        for (int index = 0; index < batch.taken.size(); index++) {
            int state = batch.taken.state(index);
            long cost = store.cost(state);
            if (digest(cost) == batch.taken.digest(index)) {
                work = boxCount;
                expand(state, cost, batch, budget);
                budget.visit(work);
            }
        }
    }

    private void expand(int state, long cost, StateBatch batch, Budget budget) {
        // 1. Drop the state if it is lost, and put it off if it is on no solution at the proven bound.
        int player = read(state);
        if (losses.isLost(boxes, player, budget) || putsOff(state, cost, player, batch, budget)) {
            return;
        }

        // 2. List the edges, and fetch their slots all at once. Near the end most are too dear, and need no key.
        stateCost = cost;
        heaviest = scoreboard.heaviestImprovement();
        lastPriority = 2 * heaviest - batch.oppositePriority;
        boolean matched = lastPriority - batch.priority < nearEnd;
        if (matched) {
            match(player);
        }
        work += edges.list(boxes, player, matched ? withinReach : EdgeList.Filter.ALL);
        long slots = 0;
        for (int index = 0; index < edges.count(); index++) {
            slots += store.touch(edges.get(index).hash);
        }
        touched = slots;

        // 3. Follow each edge that is news. Many states have none, and need no matching.
        for (int index = 0; index < edges.count(); index++) {
            Edge edge = edges.get(index);
            int known = store.find(edge.key, edge.hash, motion);
            work += 12;
            if (known != NONE && store.cost(known) <= cost + edge.weight) {
                continue;
            }
            if (!matched) {
                matched = true;
                match(player);
            }
            follow(state, edge, batch);
        }
    }

    private void match(int player) {
        ahead.at(boxes, player);
        behind.at(boxes, player);
        work += 5 * boxCount;
    }

    /** Whether an edge's state may be on a better solution, and would have its turn before the search is over. */
    private boolean isWithinReach(int from, int to, int player, long weight) {
        long cost = stateCost + weight;
        work += boxCount;
        toGo = ahead.after(from, to, player);
        if (cost + toGo > heaviest) {
            return false;
        }
        priority = priority(cost, toGo, behind.after(from, to, player));
        return priority <= lastPriority;
    }

    private boolean putsOff(int state, long cost, int player, StateBatch batch, Budget budget) {
        int made = space.weights.pushesIn(cost);
        int needed = relaxed.above(scoreboard.pushBound() - made, boxes, player, budget);
        if (needed == 0) {
            return false;
        }
        long least = cost + space.weights.of(needed, needed);
        if (!Costs.isInfinite(needed) && least <= scoreboard.heaviestImprovement()) {
            batch.opened.add(state, digest(cost), batch.priority, least);
        }
        return true;
    }

    private void follow(int parent, Edge edge, StateBatch batch) {
        if (!isWithinReach(edge.from, edge.to, edge.player, edge.weight)) {
            return;
        }
        long cost = stateCost + edge.weight;
        work += 25;
        int state = writer.record(edge.key, edge.hash, motion, parent, cost);
        if (state != NONE) {
            batch.opened.add(state, digest(cost), priority, cost + toGo);
        }
        if (space.isTwoWay) {
            int twin = store.find(edge.key, edge.hash, motion.opposite());
            long weight = twin == NONE ? Weights.NEVER : cost + store.cost(twin);
            if (weight < scoreboard.upper()) {
                offer(motion == Motion.PUSH ? parent : twin, List.of(), motion == Motion.PUSH ? twin : parent, weight);
            }
        } else if (toGo == 0 && boxes.moved(edge.from, edge.to).isSubsetOf(space.puzzle.targets())) {
            offer(parent, List.of(edge.key), NONE, cost);
        }
    }

    private void offer(int pushed, List<long[]> between, int pulled, long weight) {
        scoreboard.offerFromProof(Route.pushes(space, store, pushed, between, pulled), weight);
    }

    private long priority(long cost, long toGo, long cameFrom) {
        return 2 * cost + (space.isTwoWay ? toGo - cameFrom : 2 * toGo);
    }

    /**
     * Sets the boxes to the state's image that is most like the last one, in which the matchings have least to repair.
     * Returns the player.
     */
    private int read(int state) {
        store.read(state, key);
        if (space.symmetries.size() == 1) {
            return space.codec.unpack(key, boxes);
        }
        int player = space.codec.unpack(key, stored);
        FloorSymmetry nearest = space.symmetries.get(0);
        int most = 0;
        for (FloorSymmetry symmetry : space.symmetries) {
            int shared = 0;
            for (int box = stored.first(); box != NONE; box = stored.next(box)) {
                shared += boxes.has(symmetry.of(box)) ? 1 : 0;
            }
            if (shared > most) {
                most = shared;
                nearest = symmetry;
            }
        }
        nearest.map(stored, boxes);
        return nearest.of(player);
    }
}
