package sokoban.solver.prove.relaxed;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import sokoban.grid.Puzzle;
import sokoban.solver.bound.Costs;
import sokoban.solver.work.Budget;
import sokoban.solver.work.Scoreboard;

/** The ways to raise the bound on pushes by relaxed play from the start or the win. Each takes up where it left off. */
public final class RootBounds {
    private static final int SPLIT_ROUNDS = 3;

    private final Puzzle puzzle;
    private final Relaxation relaxation;
    private final Scoreboard scoreboard;
    private final SplitBound split;
    private final Set<List<Integer>> triedPrices = new HashSet<>();
    private int mirrorBound;
    private boolean mirrorFinished;
    private int splitRounds;

    public RootBounds(Puzzle puzzle, Relaxation relaxation, Scoreboard scoreboard, Random random) {
        this.puzzle = puzzle;
        this.relaxation = relaxation;
        this.scoreboard = scoreboard;
        RelaxedGame forward = relaxation.forward().game();
        split = new SplitBound(puzzle, forward, relaxation.mirror().game(), relaxation.scratch(), scoreboard, random);
        triedPrices.add(relaxation.prices().shape());
        mirrorBound = relaxation.matchingBound();
    }

    public void deepenForward(Budget budget) {
        relaxation.deepenForward(budget);
        scoreboard.provePushes(relaxation.forwardBound());
    }

    public void deepenMirror(Budget budget) {
        if (!mirrorFinished) {
            RelaxedSearch mirror = relaxation.mirror();
            FinalZone least = FinalZone.least(puzzle, mirror, FinalZone.all(puzzle, mirror.game()), budget);
            mirrorBound = least.bound();
            mirrorFinished = least.finished();
            scoreboard.provePushes(mirrorBound);
        }
    }

    /** Adds the two games across regions: plain ones in the first few calls, and climbed ones from the second on. */
    public void split(long slice, Budget budget) {
        int matching = relaxation.matchingBound();
        var whole = new SplitBound.WholeRegrets(relaxation.forwardBound() - matching, mirrorBound - matching);
        if (splitRounds < SPLIT_ROUNDS) {
            split.tryGrownTargets(whole, slice, budget);
        }
        if (splitRounds++ > 0) {
            split.climb(whole, slice, budget);
        }
    }

    /** Other optimal prices make another relaxed game, whose bound may be higher. */
    public void tryOtherPrices(Prices.Style style, Budget budget) {
        Prices other = relaxation.otherPrices(style);
        if (triedPrices.add(other.shape())) {
            RelaxedSearch search = relaxation.scratch();
            search.restart(RelaxedGame.forward(puzzle, other));
            int regret = search.deepen(0, Costs.INFINITY, budget).regret();
            scoreboard.provePushes(search.game().pricedBound(puzzle.boxes(), puzzle.player()) + regret);
        }
    }
}
