package sokoban.solver.prove.exact;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import sokoban.grid.FloorSymmetry;
import sokoban.grid.Motion;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.solver.bound.Costs;
import sokoban.solver.bound.Destination;
import sokoban.solver.bound.DistanceTable;
import sokoban.solver.prove.relaxed.Prices;
import sokoban.solver.prove.relaxed.Query;
import sokoban.solver.prove.relaxed.RegretAnswer;
import sokoban.solver.prove.relaxed.Relaxation;
import sokoban.solver.prove.relaxed.RelaxedGame;
import sokoban.solver.prove.relaxed.RelaxedSearch;
import sokoban.solver.work.Budget;

/**
 * Asks a short relaxed search whether a state needs more pushes than its matching says, for one motion and one thread.
 * Like the {@link LossTests}, it runs on every state for as long as it finds enough, and otherwise on a few.
 */
final class RelaxedEstimate {
    private static final int EXPANSIONS = 30;

    /** The work that it may do for each state that it shows to need more. */
    private static final int PER_REFUTATION = 700;

    private static final int FIRST_DEBT = 2000 * LossTests.USUAL_WORK;

    private final Puzzle puzzle;
    private final Motion motion;
    private final int workPerState;
    private @Nullable RelaxedSearch search;
    private long inHand = -FIRST_DEBT;

    RelaxedEstimate(Puzzle puzzle, Motion motion, int workPerState) {
        this.puzzle = puzzle;
        this.motion = motion;
        this.workPerState = Relaxation.suits(puzzle) ? workPerState : 0;
    }

    long bytes() {
        return search == null ? 0 : search.bytes();
    }

    /** A lower bound on the box moves that a position needs, if it can show that to be over the limit. Otherwise 0. */
    int above(int limit, SquareSet boxes, int player, Budget budget) {
        inHand += workPerState;
        if (inHand <= 0) {
            return 0;
        }
        if (search == null) {
            search = new RelaxedSearch(puzzle, newGame());
        }
        long before = budget.spent();
        int least = search.game().pricedBound(boxes, player);
        if (least <= limit) {
            Query query = Query.of(puzzle.grid(), boxes, player, limit - least);
            RegretAnswer answer = search.decide(query, EXPANSIONS, budget.withMemory(budget.memory() / 16));
            least = answer instanceof RegretAnswer.Refuted refuted ? least + refuted.regret() : 0;
        }
        budget.spend(20);
        inHand += (least > limit ? PER_REFUTATION : 0) - (budget.spent() - before);
        return least > limit ? Math.min(least, Costs.INFINITY) : 0;
    }

    /** Pulling may end at any image of the start. */
    private RelaxedGame newGame() {
        DistanceTable table = DistanceTable.of(puzzle, Motion.PUSH);
        Prices prices = Prices.optimal(puzzle, table, Prices.Style.CENTRED, new Random(1))
                .orElseThrow();
        return motion == Motion.PUSH
                ? RelaxedGame.forward(puzzle, prices)
                : RelaxedGame.priced(
                        puzzle.floor(),
                        motion,
                        Destination.starts(puzzle, FloorSymmetry.startingPlayers(puzzle)),
                        prices.ofBox());
    }
}
