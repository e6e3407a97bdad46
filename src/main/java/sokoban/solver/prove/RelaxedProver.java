package sokoban.solver.prove;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;
import java.util.function.Consumer;
import sokoban.grid.Puzzle;
import sokoban.solver.find.guided.Attempts;
import sokoban.solver.prove.exact.GuidedSearch;
import sokoban.solver.prove.exact.GuidedSearch.Order;
import sokoban.solver.prove.relaxed.Prices.Style;
import sokoban.solver.prove.relaxed.Relaxation;
import sokoban.solver.prove.relaxed.RootBounds;
import sokoban.solver.work.Budget;
import sokoban.solver.work.Part;
import sokoban.solver.work.Scoreboard;

/**
 * The parts that share one {@link Relaxation}, and so its learned facts: the root bounds, the finder and the guided
 * searches. They take their turns in rounds of growing slices, until the fewest pushes are settled.
 */
public final class RelaxedProver implements Part {
    private static final long FIRST_SLICE = 40 * Budget.MILLI;
    private static final double GROWTH = 1.6;

    private final Scoreboard scoreboard;
    private final Relaxation relaxation;
    private final RootBounds bounds;
    private final Attempts attempts;
    private final GuidedSearch diving;
    private final GuidedSearch spread;
    private final Queue<Consumer<Budget>> turns = new ArrayDeque<>();
    private int round;

    public RelaxedProver(Puzzle puzzle, Scoreboard scoreboard, Random random) {
        this.scoreboard = scoreboard;
        relaxation = new Relaxation(puzzle, random);
        bounds = new RootBounds(puzzle, relaxation, scoreboard, random);
        attempts = new Attempts(puzzle, relaxation, scoreboard, random);
        diving = new GuidedSearch(puzzle, Order.DIVING, relaxation, scoreboard);
        spread = new GuidedSearch(puzzle, Order.SPREAD, relaxation, scoreboard);
    }

    @Override
    public boolean hasWork(long memory) {
        return !scoreboard.arePushesSettled();
    }

    @Override
    public void takeTurn(Budget budget) {
        if (turns.isEmpty()) {
            planRound((long) (FIRST_SLICE * Math.pow(GROWTH, round)));
            round++;
        }
        turns.remove().accept(budget.until(scoreboard::arePushesSettled));
    }

    /** The first round is only the forward game and the finder, which settle most levels. */
    private void planRound(long slice) {
        turns.add(budget -> bounds.deepenForward(budget.slice(3 * slice)));
        if (round > 0) {
            Style first = round == 1 ? Style.HIGH : Style.RANDOM_CORNER;
            Style second = round == 1 ? Style.LOW : Style.RANDOM_CORNER;
            turns.add(budget -> bounds.deepenMirror(budget.slice(slice / 2)));
            addOnceForwardIsFinished(budget -> bounds.tryOtherPrices(first, slice / 3, budget));
            addOnceForwardIsFinished(budget -> bounds.tryOtherPrices(second, slice / 3, budget));
            addOnceForwardIsFinished(budget -> bounds.split(slice, budget));
        }
        turns.add(budget -> find(slice, budget));
        if (round > 0) {
            turns.add(budget -> diving.search(budget.slice(3 * slice / 2)));
            turns.add(budget -> spread.search(budget.slice(slice)));
        }
    }

    private void addOnceForwardIsFinished(Consumer<Budget> turn) {
        turns.add(budget -> {
            if (relaxation.isForwardFinished()) {
                turn.accept(budget);
            }
        });
    }

    private void find(long slice, Budget budget) {
        Budget starts = budget.slice(relaxation.isForwardFinished() ? 2 * slice : slice / 2);
        while (!starts.isSpent()) {
            attempts.next(budget);
        }
    }
}
