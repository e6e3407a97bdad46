package sokoban.solver.prove;

import java.util.Random;
import sokoban.grid.Puzzle;
import sokoban.solver.Sample;
import sokoban.solver.prove.deadlocks.LearnedDeadlocks;
import sokoban.solver.prove.exact.ExactSearch;
import sokoban.solver.prove.exact.GuidedSearch;
import sokoban.solver.prove.relaxed.Relaxation;
import sokoban.solver.prove.relaxed.RootBounds;
import sokoban.solver.work.Budget;
import sokoban.solver.work.Scoreboard;

/** A way to raise the bound, run with no other part to cover for it. */
enum Prover {
    EXACT,
    FORWARD_GAME,
    MIRROR_GAME,
    SPLIT,
    GUIDED;

    private static final long SLICE = 3 * Budget.MILLI;

    void run(Puzzle puzzle, Scoreboard scoreboard) {
        if (this == EXACT) {
            Sample.runOut(new ExactSearch(puzzle, scoreboard, new LearnedDeadlocks(puzzle)));
            return;
        }
        Relaxation relaxation = new Relaxation(puzzle, new Random(1));
        RootBounds bounds = new RootBounds(puzzle, relaxation, scoreboard, new Random(1));
        Budget budget = Sample.ample().slice(20 * SLICE);
        switch (this) {
            case FORWARD_GAME -> bounds.deepenForward(budget);
            case MIRROR_GAME -> bounds.deepenMirror(budget);
            case SPLIT -> {
                bounds.deepenForward(budget);
                bounds.deepenMirror(budget);
                bounds.split(SLICE, budget);
                bounds.split(SLICE, budget);
            }
            default -> new GuidedSearch(puzzle, GuidedSearch.Order.DIVING, relaxation, scoreboard).search(budget);
        }
    }
}
