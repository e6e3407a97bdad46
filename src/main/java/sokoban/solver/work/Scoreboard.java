package sokoban.solver.work;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sokoban.grid.PushLines;
import sokoban.grid.Puzzle;
import sokoban.rules.Cost;
import sokoban.rules.Line;
import sokoban.rules.Objective;
import sokoban.rules.Position;
import sokoban.solver.bound.Costs;

/**
 * What is known of a level so far, under the objective and in pushes. Every part reports here, from any thread.
 *
 * <p>Invariant: lower bound &le; optimum &le; best solution, where "no solution" counts as infinite.
 */
public final class Scoreboard implements SolutionPool {
    private final Position start;
    private final Puzzle puzzle;
    private final Weights weights;
    private final Weights tieBreak;
    private final boolean hasParity;

    private volatile int pushBound;
    private volatile int fewestPushes = Costs.INFINITY;
    private volatile long lower;
    private volatile long upper = Weights.NEVER;
    private volatile @Nullable Solution best;

    public Scoreboard(Position start, Puzzle puzzle, Objective objective) {
        this.start = start;
        this.puzzle = puzzle;
        weights = new Weights(objective);
        tieBreak = weights.withTiesBroken();
        hasParity = !puzzle.hasSpareTargets();
    }

    @Override
    public Scoreboard blank() {
        return new Scoreboard(start, puzzle, weights.objective());
    }

    @Override
    public Weights weights() {
        return weights;
    }

    @Override
    public void offer(int[] pushes) {
        replayed(pushes).ifPresent(line -> accept(line, pushes));
    }

    /**
     * For a solution on which a proof will rest: the prover goes on as if one of this weight were known.
     *
     * @throws IllegalStateException if it fails its replay or weighs more, since dropping it could turn a fault into
     *     "unsolvable"
     */
    public void offerFromProof(int[] pushes, long weight) {
        Line line = replayed(pushes)
                .filter(played -> weights.of(played.cost()) <= weight)
                .orElseThrow(() -> new IllegalStateException("A prover's solution failed its replay."));
        accept(line, pushes);
    }

    @Override
    public Optional<Solution> best() {
        return Optional.ofNullable(best);
    }

    public boolean hasSolution() {
        return best != null;
    }

    @Override
    public int fewestPushes() {
        return fewestPushes;
    }

    @Override
    public int pushBound() {
        return pushBound;
    }

    @Override
    public boolean couldImprove(int pushes) {
        return pushes < fewestPushes && !Costs.isInfinite(pushes);
    }

    /** No solution weighs less. */
    public long lower() {
        return lower;
    }

    /** The weight of the best solution. */
    public long upper() {
        return upper;
    }

    /** The most that a better solution could weigh. */
    public long heaviestImprovement() {
        return upper - (hasParity && !weights.countsMoves() ? 2 : 1);
    }

    public Cost lowerBound() {
        return weights.leastCost(lower);
    }

    @Override
    public boolean isSettled() {
        return lower >= upper;
    }

    /** The bound and the best solution at one moment. The bound means nothing once it is settled. */
    public record Snapshot(boolean settled, Cost lowerBound, Optional<Solution> best) {}

    public synchronized Snapshot snapshot() {
        return new Snapshot(isSettled(), lowerBound(), best());
    }

    /** For sound parts only: no solution has fewer pushes. */
    public synchronized void provePushes(int bound) {
        if (Costs.isInfinite(bound)) {
            pushBound = Costs.INFINITY;
            lower = Weights.NEVER;
        } else if (bound > pushBound) {
            pushBound = withParity(bound);
            lower = Math.max(lower, weights.of(pushBound, pushBound));
        }
    }

    /** For sound parts only: no solution weighs less. */
    public synchronized void prove(long bound) {
        if (bound >= Weights.NEVER) {
            provePushes(Costs.INFINITY);
        } else if (bound > lower) {
            Cost least = weights.leastCost(bound);
            lower = weights.of(least);
            if (!weights.objective().countsMovesFirst()) {
                provePushes(least.pushes());
            }
        }
    }

    /** A push changes the colour of one box's square, so all solutions that fill every target have one parity. */
    private int withParity(int pushes) {
        if (!hasParity) {
            return pushes;
        }
        int colours = puzzle.boxes().stream().map(puzzle.grid()::colour).sum()
                + puzzle.targets().stream().map(puzzle.grid()::colour).sum();
        return pushes + ((pushes + colours) & 1);
    }

    private Optional<Line> replayed(int[] pushes) {
        return PushLines.walked(puzzle, pushes)
                .filter(line -> start.replay(line).wins());
    }

    private synchronized void accept(Line line, int[] pushes) {
        Solution known = best;
        if (known == null || tieBreak.of(line.cost()) < tieBreak.of(known.cost())) {
            best = new Solution(line, pushes);
            upper = weights.of(line.cost());
        }
        fewestPushes = Math.min(fewestPushes, line.pushes());
    }
}
