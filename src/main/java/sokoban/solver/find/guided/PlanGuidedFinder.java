package sokoban.solver.find.guided;

import java.util.Random;
import sokoban.grid.Puzzle;
import sokoban.solver.prove.relaxed.Relaxation;
import sokoban.solver.work.Budget;
import sokoban.solver.work.Part;
import sokoban.solver.work.SolutionPool;

/** A finder with a relaxation of its own, so that it can have a thread to itself. */
public final class PlanGuidedFinder implements Part {
    private final SolutionPool solutions;
    private final Attempts attempts;

    public PlanGuidedFinder(Puzzle puzzle, SolutionPool solutions, Random random) {
        this.solutions = solutions;
        attempts = new Attempts(puzzle, new Relaxation(puzzle, random), solutions, random);
    }

    @Override
    public boolean hasWork(long memory) {
        return solutions.couldImprove(solutions.pushBound());
    }

    @Override
    public void takeTurn(Budget budget) {
        attempts.next(budget.until(() -> !hasWork(budget.memory())));
    }
}
