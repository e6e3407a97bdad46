package sokoban.solver.prove.exact;

import static sokoban.grid.Grid.NONE;

import java.util.function.LongSupplier;
import java.util.function.Predicate;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.solver.bound.BoxBound;
import sokoban.solver.bound.Costs;
import sokoban.solver.table.OpenList;
import sokoban.solver.work.Budget;
import sokoban.solver.work.SolutionPool;
import sokoban.solver.work.Weights;

/** Plain A* from the start, through the arrangements of boxes that a filter allows. It takes a puzzle of any size. */
public final class ForwardSearch {
    private final Puzzle puzzle;
    private final Weights weights;
    private final SolutionPool solutions;
    private final Predicate<SquareSet> allowed;
    private final BoxBound bound;
    private final SearchTree tree;
    private final OpenList open = new OpenList();
    private final Successors successors;
    private final Children children = new Children();
    private final SquareSet boxes;

    private ForwardSearch(
            Predicate<SquareSet> allowed,
            Puzzle puzzle,
            SquareSet live,
            BoxBound bound,
            Weights weights,
            SolutionPool solutions) {
        this.puzzle = puzzle;
        this.bound = bound;
        this.weights = weights;
        this.solutions = solutions;
        this.allowed = allowed;
        tree = new SearchTree(puzzle, new StateCodec(puzzle, live));
        successors = Successors.everyPush(puzzle, Tunnels.none(puzzle, live), weights.countsMoves());
        boxes = puzzle.grid().newSet();
        int start = tree.record(puzzle.boxes(), successors.firstPlayers()[0], NONE, 0);
        open.add(start, tree.digest(start), weigh(bound.at(puzzle.boxes(), puzzle.player())));
    }

    /**
     * It prunes no corrals or tunnels, since the order of pushes that they force may lead out of what is allowed. The start's
     * bound must be finite.
     */
    public static ForwardSearch within(
            Predicate<SquareSet> allowed,
            Puzzle puzzle,
            SquareSet live,
            BoxBound bound,
            Weights weights,
            SolutionPool solutions) {
        return new ForwardSearch(allowed, puzzle, live, bound, weights, solutions);
    }

    /** What it could take after its next step. */
    public long bytes() {
        return tree.bytes() + open.bytes();
    }

    /** No solution through the allowed arrangements weighs less, apart from those that are no better than the best. */
    public long lowestOpen() {
        return open.isEmpty() ? Weights.NEVER : open.lowestPriority();
    }

    /** Searches for a solution that weighs less than {@code toBeat}, until there is none or the budget is used up. */
    public void search(Budget budget, long memory, LongSupplier toBeat) {
        while (!budget.isSpent() && bytes() <= memory && lowestOpen() < toBeat.getAsLong()) {
            int state = tree.poll(open);
            if (state != NONE) {
                budget.visit(children.of(state, toBeat.getAsLong()));
            }
        }
    }

    private long weigh(int pushes) {
        return weights.of(pushes, pushes);
    }

    private final class Children implements Successors.Sink {
        private int parent;
        private long ceiling;
        private int work;

        /** Queues them, and returns the work that it took. */
        int of(int state, long toBeat) {
            parent = state;
            ceiling = toBeat;
            work = 2 * puzzle.boxCount();
            int player = tree.read(state, boxes);
            bound.at(boxes, player);
            int expanding = successors.expand(boxes, player, this);
            return work + expanding;
        }

        @Override
        public boolean wants(SquareSet moved, int from, int to, int player, int pushes, int moves) {
            work += 5 + puzzle.grid().words() / 4;
            return allowed.test(moved);
        }

        @Override
        public void accept(SquareSet moved, int from, int to, int player, int pushes, int moves) {
            long cost = tree.cost(parent) + weights.of(pushes, moves);
            work += 16 + puzzle.boxCount() / 2;
            if (!tree.isCheaper(moved, player, cost)) {
                return;
            }
            int toGo = bound.after(from, to, player);
            work += 5 + puzzle.boxCount();
            if (Costs.isInfinite(toGo) || cost + weigh(toGo) >= ceiling) {
                return;
            }
            int state = tree.record(moved, player, parent, cost);
            if (moved.isSubsetOf(puzzle.targets())) {
                solutions.offer(tree.pushes(state));
            } else {
                open.add(state, tree.digest(state), cost + weigh(toGo));
            }
        }
    }
}
