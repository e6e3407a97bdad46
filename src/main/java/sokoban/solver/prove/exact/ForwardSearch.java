package sokoban.solver.prove.exact;

import static sokoban.grid.Grid.NONE;

import java.util.function.LongSupplier;
import java.util.function.Predicate;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.solver.bound.BoxBound;
import sokoban.solver.bound.Costs;
import sokoban.solver.prove.exact.EdgeList.Edge;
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
    private final EdgeList edges = new EdgeList();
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
     * It prunes no corrals or tunnels, since the order of pushes that they force may lead out of what is allowed. The
     * start's bound must be finite.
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
                budget.visit(expand(state, toBeat.getAsLong()));
            }
        }
    }

    private long weigh(int pushes) {
        return weights.of(pushes, pushes);
    }

    /** Queues the state's children that weigh less than the ceiling, and returns the work that it took. */
    private int expand(int state, long ceiling) {
        int player = tree.read(state, boxes);
        bound.at(boxes, player);
        int work = 2 * puzzle.boxCount() + successors.list(boxes, player, edges);
        for (int index = 0; index < edges.count(); index++) {
            Edge edge = edges.get(index);
            boxes.move(edge.from, edge.to);
            work += allowed.test(boxes) ? follow(state, edge, ceiling) : 0;
            boxes.move(edge.to, edge.from);
        }
        return work;
    }

    /** The boxes are as the edge leaves them. Returns the work that it took. */
    private int follow(int parent, Edge edge, long ceiling) {
        long cost = tree.cost(parent) + edge.weight(weights);
        int player = successors.playerAfter(edge);
        int lookingUp = 16 + puzzle.boxCount() / 2;
        if (!tree.isCheaper(boxes, player, cost)) {
            return lookingUp;
        }
        int toGo = bound.after(edge.from, edge.to, player);
        if (!Costs.isInfinite(toGo) && cost + weigh(toGo) < ceiling) {
            int state = tree.record(boxes, player, parent, cost);
            if (boxes.isSubsetOf(puzzle.targets())) {
                solutions.offer(tree.pushes(state));
            } else {
                open.add(state, tree.digest(state), cost + weigh(toGo));
            }
        }
        return lookingUp + 5 + puzzle.boxCount();
    }
}
