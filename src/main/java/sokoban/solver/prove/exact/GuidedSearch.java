package sokoban.solver.prove.exact;

import static sokoban.grid.Grid.NONE;

import java.util.List;
import sokoban.grid.Motion;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.solver.bound.Costs;
import sokoban.solver.bound.FrozenBoxBounds;
import sokoban.solver.bound.LoneBox;
import sokoban.solver.deadlock.FrozenBoxes;
import sokoban.solver.find.Obstructions;
import sokoban.solver.prove.exact.EdgeList.Edge;
import sokoban.solver.prove.relaxed.Query;
import sokoban.solver.prove.relaxed.RegretAnswer;
import sokoban.solver.prove.relaxed.Relaxation;
import sokoban.solver.prove.relaxed.RelaxedGame;
import sokoban.solver.prove.relaxed.RelaxedSearch;
import sokoban.solver.work.Budget;
import sokoban.solver.work.Scoreboard;
import sokoban.solver.work.Weights;

/**
 * A* for the fewest pushes that asks the relaxed search about each state as it comes off the queue, and queues it again
 * if its estimate rises.
 *
 * <p>Invariant: a state's estimate is at most the length of any solution that takes its path, so a child may inherit
 * its parent's. States are reopened, so estimates need not be consistent. Hence, while a better solution exists, the
 * least open estimate is a lower bound.
 */
public final class GuidedSearch {
    /** The order of the states of one estimate. A proof does not depend on it, but finding a solution does. */
    public enum Order {
        /** The deepest first. */
        DIVING,

        /** By turns for each count of boxes on targets, so that a bad order of filling cannot use up the time. */
        SPREAD
    }

    private static final int RELAXED_EXPANSIONS = 50;

    // What counts against a state in the spread order, where each push made counts 1 for it.
    private static final int RANK_PER_OBSTRUCTION = 30;
    private static final int RANK_PER_MATCHED_PUSH = 10;

    private final Puzzle puzzle;
    private final Order order;
    private final RelaxedSearch relaxed;
    private final Scoreboard scoreboard;
    private final StateCodec codec;
    private final Successors successors;
    private final FrozenBoxes frozenBoxes;
    private final FrozenBoxBounds frozenBounds;
    private final Obstructions obstructions;
    private final int[] priceAt;
    private final SquareSet boxes;
    private final EdgeList edges = new EdgeList();
    private SearchTree tree;
    private GuidedQueue queue;

    public GuidedSearch(Puzzle puzzle, Order order, Relaxation relaxation, Scoreboard scoreboard) {
        this.puzzle = puzzle;
        this.order = order;
        this.scoreboard = scoreboard;
        relaxed = relaxation.forward();
        SquareSet live = LoneBox.liveSquares(puzzle, Motion.PUSH).and(LoneBox.liveSquares(puzzle, Motion.PULL));
        codec = new StateCodec(puzzle, live);
        successors = new ZoneSuccessors(puzzle, Tunnels.of(puzzle, live), Motion.PUSH, true);
        frozenBoxes = new FrozenBoxes(puzzle, live);
        frozenBounds = new FrozenBoxBounds(puzzle, Motion.PUSH);
        obstructions = new Obstructions(puzzle, Motion.PUSH, live, puzzle.targets());
        priceAt = new int[puzzle.grid().size()];
        List<Integer> prices = relaxation.prices().ofDestination();
        int[] targets = puzzle.targets().toArray();
        for (int index = 0; index < targets.length; index++) {
            priceAt[targets[index]] = prices.get(index);
        }
        boxes = puzzle.grid().newSet();
        begin();
    }

    /** Goes on from where it stopped, unless other parts have passed its bound: then it dives afresh at theirs. */
    public void search(Budget budget) {
        if (queue.lowestEstimate() < scoreboard.pushBound()) {
            begin();
        }
        while (!budget.isSpent()
                && !scoreboard.arePushesSettled()
                && tree.bytes() + queue.bytes() <= budget.memory() / 8) {
            int estimate = queue.lowestEstimate();
            if (estimate > scoreboard.pushBound()) {
                scoreboard.provePushes(Math.min(estimate, scoreboard.fewestPushes()));
            }
            int state = Costs.isInfinite(estimate) ? NONE : tree.poll(queue.nextList(estimate));
            while (state != NONE) {
                state = visit(state, estimate, budget);
            }
        }
    }

    private void begin() {
        tree = new SearchTree(puzzle, codec);
        queue = new GuidedQueue(order == Order.SPREAD ? puzzle.boxCount() + 1 : 1);
        enqueue(tree.record(puzzle.boxes(), successors.firstPlayers()[0], NONE, 0), scoreboard.pushBound(), 0, 0);
    }

    private void enqueue(int state, int estimate, int list, int rank) {
        if (scoreboard.couldImprove(estimate)) {
            queue.add(state, tree.digest(state), estimate, list, rank);
        }
    }

    /** Returns a child in which the last box has gone on without regret, and which it has not queued; or NONE. */
    private int visit(int state, int estimate, Budget budget) {
        int player = tree.read(state, boxes);
        int pushes = (int) tree.cost(state);
        SquareSet frozen = frozenBoxes.among(puzzle.floor().squares(), boxes).copy();
        budget.visit(10L * puzzle.boxCount());
        if (!frozen.isSubsetOf(puzzle.targets())) {
            return NONE;
        }

        // Two bounds, the cheaper first. The priced bound never exceeds the matching, so the slack is not negative.
        SquareSet movable = boxes.minus(frozen);
        int matched = pushes + frozenBounds.without(frozen, budget).at(movable, player);
        if (!scoreboard.couldImprove(matched)) {
            return NONE;
        }
        int list = order == Order.SPREAD ? boxes.countIn(puzzle.targets()) : 0;
        int rank = (order == Order.SPREAD ? faults(matched, budget) : Costs.MAX_FINITE) - pushes;
        if (matched > estimate) {
            enqueue(state, matched, list, rank);
            return NONE;
        }
        int priced = pushes + relaxed.game().pricedBound(movable, player) - priceOf(frozen);
        Query query = new Query(boxes, frozen, player, estimate - priced, lastMoved(state));
        if (relaxed.decide(query, RELAXED_EXPANSIONS, budget) instanceof RegretAnswer.Refuted refuted) {
            enqueue(state, priced + refuted.regret(), list, rank);
            return NONE;
        }
        budget.spend(2L * successors.list(boxes, player, edges));
        return addChildren(state, query, priced, list, rank);
    }

    /** They are queued as their parent ranks. Returns the one to visit at once instead, or NONE. */
    private int addChildren(int parent, Query query, int priced, int list, int rank) {
        int onward = NONE;
        for (int index = 0; index < edges.count(); index++) {
            Edge edge = edges.get(index);
            int regret = query.fixed().has(edge.from) ? Costs.INFINITY : regretOf(edge);
            int state = scoreboard.couldImprove(priced + regret) ? record(parent, edge) : NONE;
            if (state == NONE) {
                continue;
            }
            if (order == Order.SPREAD && edge.from == query.seed() && regret == 0 && onward == NONE) {
                onward = state;
            } else {
                enqueue(state, priced + Math.max(query.budget(), regret), list, Math.max(0, rank - edge.pushes));
            }
        }
        return onward;
    }

    /** The state that an edge leads to; NONE if it is no news, or ends a solution. */
    private int record(int parent, Edge edge) {
        boxes.move(edge.from, edge.to);
        int state = tree.record(boxes, successors.playerAfter(edge), parent, tree.cost(parent) + edge.pushes);
        boolean solved = boxes.equals(puzzle.targets());
        boxes.move(edge.to, edge.from);
        if (state != NONE && solved) {
            // Only the pushes are proven here, so any walking will do.
            scoreboard.offerFromProof(tree.pushes(state), Weights.NEVER);
        }
        return solved ? NONE : state;
    }

    private int regretOf(Edge edge) {
        RelaxedGame game = relaxed.game();
        int direction = puzzle.grid().direction(edge.from, edge.to);
        int regret = 0;
        for (int box = edge.from; box != edge.to && !Costs.isInfinite(regret); box = game.destination(box, direction)) {
            regret += game.moveCost(box, direction);
        }
        return regret;
    }

    private int faults(int matched, Budget budget) {
        SquareSet placed = boxes.and(puzzle.targets());
        int obstructed = obstructions.of(placed, placed.hash(0), budget).count(boxes);
        return RANK_PER_OBSTRUCTION * obstructed + RANK_PER_MATCHED_PUSH * matched;
    }

    private int priceOf(SquareSet targets) {
        int total = 0;
        for (int target = targets.first(); target != NONE; target = targets.next(target)) {
            total += priceAt[target];
        }
        return total;
    }

    private int lastMoved(int state) {
        if (tree.parent(state) == NONE) {
            return NONE;
        }
        SquareSet before = puzzle.grid().newSet();
        tree.read(tree.parent(state), before);
        return boxes.minus(before).first();
    }
}
