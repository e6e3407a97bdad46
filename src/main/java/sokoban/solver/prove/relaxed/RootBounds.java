package sokoban.solver.prove.relaxed;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import sokoban.grid.Puzzle;
import sokoban.solver.bound.Costs;
import sokoban.solver.prove.relaxed.SplitBound.WholeRegrets;
import sokoban.solver.work.Budget;
import sokoban.solver.work.Scoreboard;

/** The ways to raise the bound on pushes by relaxed play from the start or the win. Each takes up where it left off. */
public final class RootBounds {
    private static final int SPLIT_ROUNDS = 3;

    private final Puzzle puzzle;
    private final Relaxation relaxation;
    private final Scoreboard scoreboard;
    private final Random random;
    private final Set<List<Integer>> triedPrices = new HashSet<>();
    private int mirrorBound;
    private boolean mirrorFinished;

    // The split of the prices whose two games have the most regret between them.
    private SplitBound split;
    private WholeRegrets bestRegrets = new WholeRegrets(0, 0);
    private int splitRounds;

    public RootBounds(Puzzle puzzle, Relaxation relaxation, Scoreboard scoreboard, Random random) {
        this.puzzle = puzzle;
        this.relaxation = relaxation;
        this.scoreboard = scoreboard;
        this.random = random;
        split = newSplit(relaxation.forward().game(), relaxation.mirror().game());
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
        WholeRegrets whole = bestRegrets();
        if (splitRounds < SPLIT_ROUNDS) {
            split.tryGrownTargets(whole, slice, budget);
        }
        if (splitRounds++ > 0) {
            split.climb(whole, slice, budget);
        }
    }

    /** Other optimal prices make other games, whose bounds may be higher. Each game gets up to a slice. */
    public void tryOtherPrices(Prices.Style style, long slice, Budget budget) {
        Prices other = relaxation.otherPrices(style);
        if (!triedPrices.add(other.shape())) {
            return;
        }
        int matching = relaxation.matchingBound();
        RelaxedGame forward = RelaxedGame.forward(puzzle, other);
        RelaxedGame mirror = RelaxedGame.mirror(puzzle, other);
        RelaxedSearch search = relaxation.scratch();
        search.restart(forward);
        int ahead =
                matching + search.deepen(0, Costs.INFINITY, budget.slice(slice)).regret();
        search.restart(mirror);
        int behind = FinalZone.least(puzzle, search, FinalZone.all(puzzle, mirror), budget.slice(slice))
                .bound();
        scoreboard.provePushes(Math.max(ahead, behind));

        WholeRegrets regrets = new WholeRegrets(ahead - matching, behind - matching);
        if (regrets.sum() > bestRegrets().sum()) {
            bestRegrets = regrets;
            split = newSplit(forward, mirror);
            splitRounds = 0;
        }
    }

    private WholeRegrets bestRegrets() {
        int matching = relaxation.matchingBound();
        WholeRegrets first = new WholeRegrets(relaxation.forwardBound() - matching, mirrorBound - matching);
        return first.sum() > bestRegrets.sum() ? first : bestRegrets;
    }

    private SplitBound newSplit(RelaxedGame forward, RelaxedGame mirror) {
        return new SplitBound(puzzle, forward, mirror, relaxation.scratch(), scoreboard, random);
    }
}
