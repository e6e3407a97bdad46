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
import sokoban.solver.prove.relaxed.Query;
import sokoban.solver.prove.relaxed.RegretAnswer;
import sokoban.solver.prove.relaxed.Relaxation;
import sokoban.solver.prove.relaxed.RelaxedGame;
import sokoban.solver.prove.relaxed.RelaxedSearch;
import sokoban.solver.work.Budget;
import sokoban.solver.work.Scoreboard;
import sokoban.solver.work.Weights;

/**
 * A* for the fewest pushes, in one direction, that asks the relaxed search about each state as it comes off the list,
 * and queues it again if its estimate rises.
 *
 * <p>Invariant: a state's estimate is at most the length of any solution that takes its path, so a child may inherit
 * its parent's. States are reopened, so estimates need not be consistent. Hence, while a better solution exists, the
 * least open estimate is a lower bound.
 */
public final class GuidedSearch {
    private static final int RELAXED_EXPANSIONS = 50;

    /** A priority is an estimate, and then the deepest first. */
    private static final int DEPTH_BITS = 24;

    private final Puzzle puzzle;
    private final Motion motion;
    private final RelaxedSearch relaxed;
    private final Scoreboard scoreboard;
    private final StateCodec codec;
    private final Successors successors;
    private final FrozenBoxes frozenBoxes;
    private final FrozenBoxBounds frozenBounds;
    private final int[] priceAt;
    private final SquareSet boxes;
    private Frontier frontier;

    public GuidedSearch(Puzzle puzzle, Motion motion, Relaxation relaxation, Scoreboard scoreboard) {
        this.puzzle = puzzle;
        this.motion = motion;
        this.scoreboard = scoreboard;
        relaxed = motion == Motion.PUSH ? relaxation.forward() : relaxation.mirror();
        SquareSet live = LoneBox.liveSquares(puzzle, Motion.PUSH).and(LoneBox.liveSquares(puzzle, Motion.PULL));
        codec = new StateCodec(puzzle, live);
        successors = new ZoneSuccessors(puzzle, Tunnels.of(puzzle, live), motion, motion == Motion.PUSH);
        frozenBoxes = new FrozenBoxes(puzzle, live);
        frozenBounds = new FrozenBoxBounds(puzzle, motion);
        priceAt = new int[puzzle.grid().size()];
        List<Integer> prices = relaxation.prices().ofDestination();
        int[] targets = puzzle.targets().toArray();
        for (int index = 0; index < targets.length; index++) {
            priceAt[targets[index]] = prices.get(index);
        }
        boxes = puzzle.grid().newSet();
        frontier = newFrontier();
    }

    /** Goes on from where it stopped, unless other parts have passed its bound: then it dives afresh at theirs. */
    public void search(Budget budget) {
        if (!frontier.isDry() && lowestEstimate() < scoreboard.pushBound()) {
            frontier = newFrontier();
        }
        while (!budget.isSpent() && !scoreboard.arePushesSettled() && frontier.bytes() <= budget.memory() / 8) {
            if (frontier.isDry()) {
                scoreboard.provePushes(scoreboard.fewestPushes());
                return;
            }
            int estimate = lowestEstimate();
            if (estimate > scoreboard.pushBound()) {
                scoreboard.provePushes(Math.min(estimate, scoreboard.fewestPushes()));
            }
            int state = frontier.poll();
            if (state != NONE) {
                visit(state, estimate, budget);
            }
        }
    }

    private Frontier newFrontier() {
        Frontier fresh = new Frontier(puzzle, motion, codec);
        for (int player : successors.firstPlayers()) {
            int state = fresh.record(motion == Motion.PUSH ? puzzle.boxes() : puzzle.targets(), player, NONE, 0);
            fresh.enqueue(state, priority(scoreboard.pushBound(), 0));
        }
        return fresh;
    }

    private int lowestEstimate() {
        return (int) (frontier.lowestPriority() >> DEPTH_BITS);
    }

    private static long priority(int estimate, long pushes) {
        return ((estimate + 1L) << DEPTH_BITS) - 1 - pushes;
    }

    private void enqueue(int state, int estimate) {
        if (scoreboard.couldImprove(estimate)) {
            frontier.enqueue(state, priority(estimate, frontier.cost(state)));
        }
    }

    private void visit(int state, int estimate, Budget budget) {
        int player = frontier.read(state, boxes);
        int pushes = (int) frontier.cost(state);
        SquareSet frozen = motion == Motion.PUSH
                ? frozenBoxes.among(puzzle.floor().squares(), boxes).copy()
                : puzzle.grid().newSet();
        budget.visit(10L * puzzle.boxCount());
        if (!frozen.isSubsetOf(puzzle.targets())) {
            return;
        }

        // Two bounds, the cheaper first. The priced bound never exceeds the matching, so the slack is not negative.
        SquareSet movable = boxes.minus(frozen);
        int matched = pushes + frozenBounds.without(frozen, budget).at(movable, player);
        if (matched > estimate) {
            enqueue(state, matched);
            return;
        }
        int priced = pushes + relaxed.game().pricedBound(movable, player) - priceOf(frozen);
        Query query = new Query(boxes, frozen, player, estimate - priced, lastMoved(state));
        if (relaxed.decide(query, RELAXED_EXPANSIONS, budget) instanceof RegretAnswer.Refuted refuted) {
            enqueue(state, priced + refuted.regret());
            return;
        }
        budget.spend(2L * successors.expand(boxes, player, new Children(state, estimate, priced, frozen)));
    }

    private int priceOf(SquareSet targets) {
        int total = 0;
        for (int target = targets.first(); target != NONE; target = targets.next(target)) {
            total += priceAt[target];
        }
        return total;
    }

    private int lastMoved(int state) {
        if (frontier.parent(state) == NONE) {
            return NONE;
        }
        SquareSet before = puzzle.grid().newSet();
        frontier.read(frontier.parent(state), before);
        return boxes.minus(before).first();
    }

    private boolean isEnd(SquareSet arrangement, int player) {
        return motion == Motion.PUSH
                ? arrangement.equals(puzzle.targets())
                : arrangement.equals(puzzle.boxes())
                        && puzzle.reach(player, arrangement).has(puzzle.player());
    }

    private final class Children implements Successors.Sink {
        private final int parent;
        private final int estimate;
        private final int priced;
        private final SquareSet frozen;

        Children(int parent, int estimate, int priced, SquareSet frozen) {
            this.parent = parent;
            this.estimate = estimate;
            this.priced = priced;
            this.frozen = frozen;
        }

        @Override
        public boolean wants(SquareSet moved, int from, int to, int player, int pushes, int moves) {
            return !frozen.has(from) && scoreboard.couldImprove(estimateAfter(from, to));
        }

        @Override
        public void accept(SquareSet moved, int from, int to, int player, int pushes, int moves) {
            int state = frontier.record(moved, player, parent, frontier.cost(parent) + pushes);
            if (state != NONE) {
                if (isEnd(moved, player)) {
                    // Only the pushes are proven here, so any walking will do.
                    scoreboard.offerFromProof(frontier.pushes(state), Weights.NEVER);
                }
                enqueue(state, estimateAfter(from, to));
            }
        }

        private int estimateAfter(int from, int to) {
            RelaxedGame game = relaxed.game();
            int direction = puzzle.grid().direction(from, to);
            int after = priced;
            for (int box = from; box != to && !Costs.isInfinite(after); box = game.destination(box, direction)) {
                after += game.moveCost(box, direction);
            }
            return Math.max(estimate, after);
        }
    }
}
