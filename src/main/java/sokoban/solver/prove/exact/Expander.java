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
    private final int matchingWork;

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
        matchingWork = space.puzzle.boxCount();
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
            long toGo = ahead.at(boxes, player);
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
                budget.visit(expand(state, cost, batch, budget));
            }
        }
    }

    /** Returns the work that it took. */
    private int expand(int state, long cost, StateBatch batch, Budget budget) {
        // 1. Drop the state if it is lost, and put it off if it is on no solution at the proven bound.
        int player = read(state);
        int work = matchingWork;
        if (losses.isLost(boxes, player, budget) || putsOff(state, cost, player, batch, budget)) {
            return work;
        }

        // 2. List the edges, and fetch their slots all at once.
        work += edges.list(boxes, player);
        long slots = 0;
        for (int index = 0; index < edges.count(); index++) {
            slots += store.touch(edges.get(index).hash);
        }
        touched = slots;

        // 3. Follow each edge that is news. Many states have none, and need no matching.
        boolean matched = false;
        for (int index = 0; index < edges.count(); index++) {
            Edge edge = edges.get(index);
            long childCost = cost + space.weights.of(edge.pushes, edge.moves);
            int known = store.find(edge.key, edge.hash, motion);
            work += 12;
            if (known != NONE && store.cost(known) <= childCost) {
                continue;
            }
            if (!matched) {
                matched = true;
                ahead.at(boxes, player);
                behind.at(boxes, player);
                work += 5 * matchingWork;
            }
            follow(state, edge, childCost, batch);
            work += 25 + matchingWork;
        }
        return work;
    }

    private boolean putsOff(int state, long cost, int player, StateBatch batch, Budget budget) {
        int made = space.weights.pushesIn(cost);
        int toGo = relaxed.above(scoreboard.pushBound() - made, boxes, player, budget);
        if (toGo == 0) {
            return false;
        }
        long least = cost + space.weights.of(toGo, toGo);
        if (!Costs.isInfinite(toGo) && least <= scoreboard.heaviestImprovement()) {
            batch.opened.add(state, digest(cost), batch.priority, least);
        }
        return true;
    }

    private void follow(int parent, Edge edge, long cost, StateBatch batch) {
        long limit = scoreboard.heaviestImprovement();
        long toGo = ahead.after(edge.from, edge.to, edge.player);
        if (cost + toGo > limit) {
            return;
        }
        // Beyond this priority the search would be over before the state's turn came.
        long priority = priority(cost, toGo, behind.after(edge.from, edge.to, edge.player));
        if (priority + batch.oppositePriority <= 2 * limit) {
            int state = writer.record(edge.key, edge.hash, motion, parent, cost);
            if (state != NONE) {
                batch.opened.add(state, digest(cost), priority, cost + toGo);
            }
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
