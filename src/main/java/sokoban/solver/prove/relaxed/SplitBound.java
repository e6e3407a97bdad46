package sokoban.solver.prove.relaxed;

import java.util.HashSet;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sokoban.grid.Floor;
import sokoban.grid.Motion;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.solver.bound.Costs;
import sokoban.solver.work.Budget;
import sokoban.solver.work.Scoreboard;

/**
 * Forward and mirror regret cannot simply be added: both may charge the same push. A region keeps them apart.
 *
 * <p>Cut each box's path at e, its last place outside the region, or its start if it is never outside. With u the
 * forward potential, and w the potential of a mirror game whose exits are all the possible e, each valued -u(e):
 *
 * <pre>
 * pushes up to e &gt;= u(start) - u(e) + the forward regret before the box first enters the region
 * pushes after e  = u(e) + w(target) + the mirror regret from the target back to e
 * </pre>
 *
 * So length &ge; the sum of u(start) + the sum of w(target) + forward regret + mirror regret, for any region.
 */
final class SplitBound {
    private static final int CLIMB_STEPS = 300;
    private static final Set<Integer> RADII = Set.of(0, 1, 2, 3, 6);
    private static final int MAX_RADIUS = 6;

    /** The regrets of the two whole games. They guide the choice of regions; their sum is no bound. */
    record WholeRegrets(int forward, int mirror) {
        int sum() {
            return forward + mirror;
        }
    }

    /** @param mirrorRegret what the mirror game adds to the matching bound */
    private record Split(SquareSet region, int forwardRegret, int mirrorRegret, boolean finished) {
        int regret() {
            return forwardRegret + mirrorRegret;
        }
    }

    private final Puzzle puzzle;
    private final RelaxedGame forward;
    private final RelaxedGame mirror;
    private final RelaxedSearch scratch;
    private final Scoreboard scoreboard;
    private final Random random;
    private final int matchingBound;
    private final Set<SquareSet> tried = new HashSet<>();
    private @Nullable Split best;

    SplitBound(
            Puzzle puzzle,
            RelaxedGame forward,
            RelaxedGame mirror,
            RelaxedSearch scratch,
            Scoreboard scoreboard,
            Random random) {
        this.puzzle = puzzle;
        this.forward = forward;
        this.mirror = mirror;
        this.scratch = scratch;
        this.scoreboard = scoreboard;
        this.random = random;
        matchingBound = forward.pricedBound(puzzle.boxes(), puzzle.player());
    }

    /** Tries the targets, grown by a few steps, with a slice of work for each size. */
    void tryGrownTargets(WholeRegrets whole, long slice, Budget budget) {
        SquareSet region = puzzle.targets();
        int smallerMirrorRegret = 0;
        for (int radius = 0; radius <= MAX_RADIUS && !budget.isSpent(); radius++) {
            if (RADII.contains(radius)) {
                // A larger region has no more forward regret, so it has to gain in the mirror game.
                int needed = Math.max(smallerMirrorRegret + 1, scoreboard.pushBound() - matchingBound - whole.forward);
                smallerMirrorRegret = evaluate(region, needed, slice, budget)
                        .filter(Split::finished)
                        .map(Split::mirrorRegret)
                        .orElse(smallerMirrorRegret);
            }
            region = grown(region, puzzle.floor().squares());
        }
    }

    /** Climbs from the best region so far, for two slices, while a gain looks possible. */
    void climb(WholeRegrets whole, long slice, Budget budget) {
        Budget climbing = budget.slice(2 * slice);
        for (int step = 0; step < CLIMB_STEPS && !climbing.isSpent(); step++) {
            Split from = best;
            if (from == null || scoreboard.pushBound() >= matchingBound + whole.sum()) {
                return;
            }
            boolean grow =
                    from.mirrorRegret < whole.mirror && (from.forwardRegret >= whole.forward || random.nextBoolean());
            SquareSet outside = puzzle.floor().squares().minus(from.region);
            SquareSet region = grow
                    ? from.region.or(boundaryBlob(outside, from.region))
                    : from.region.minus(boundaryBlob(from.region, outside));
            if (!region.equals(from.region) && tried.add(region)) {
                evaluate(region, grow ? 0 : from.mirrorRegret, slice, budget);
            }
        }
    }

    /** Raises the lower bound by one region. Skips the forward game if the mirror game adds less than is needed. */
    Optional<Split> evaluate(SquareSet region, int needed, long slice, Budget budget) {
        Budget both = budget.slice(slice);
        both.spend(10L * puzzle.grid().size());
        scratch.restart(mirrorGameInside(region));
        FinalZone inside =
                FinalZone.least(puzzle, scratch, FinalZone.all(puzzle, scratch.game()), both.slice(slice / 2));
        // Rounding up to 0 is sound: the matching bound plus the forward game's regret is a bound by itself.
        int mirrorRegret =
                Math.max(0, forward.potentialSum(puzzle.boxes(), puzzle.player()) + inside.bound() - matchingBound);
        if (mirrorRegret < needed) {
            return Optional.empty();
        }
        // A box is charged only until it first enters the region, or stops on a target outside it.
        scratch.restart(forward.forgiving(region, region.or(puzzle.targets())));
        RelaxedSearch.Deepening outside = scratch.deepen(0, Costs.INFINITY, both);
        Split split = new Split(region, outside.regret(), mirrorRegret, outside.finished());
        scoreboard.provePushes(matchingBound + split.regret());
        if (mirrorRegret > 0 && (best == null || split.regret() >= best.regret())) {
            best = split;
        }
        return Optional.of(split);
    }

    /** Charges a box only for its final stay in the region. */
    private RelaxedGame mirrorGameInside(SquareSet region) {
        Floor floor = puzzle.floor();
        int[] exits = Costs.infiniteTable(floor.placeCount());
        for (int box : puzzle.boxes().and(region).toArray()) {
            exits[floor.place(box, puzzle.player())] = -forward.potential(box, puzzle.player());
        }
        for (int place = 0; place < exits.length; place++) {
            // A solution passes only through places that lie between some start and some target.
            boolean passable =
                    !Costs.isInfinite(forward.potential(place)) && !Costs.isInfinite(mirror.potential(place));
            if (passable && !region.has(floor.squareOf(place))) {
                exits[place] = -forward.potential(place);
            }
        }
        return new RelaxedGame(floor, Motion.PULL, exits, 0);
    }

    private SquareSet grown(SquareSet set, SquareSet within) {
        return set.or(puzzle.grid().neighbours(set)).and(within);
    }

    /** A random square of {@code part} that touches {@code rest}, grown within {@code part} by 0 to 3 steps. */
    private SquareSet boundaryBlob(SquareSet part, SquareSet rest) {
        int[] boundary = part.and(puzzle.grid().neighbours(rest)).toArray();
        if (boundary.length == 0) {
            return puzzle.grid().newSet();
        }
        SquareSet blob = puzzle.grid().setOf(boundary[random.nextInt(boundary.length)]);
        for (int radius = random.nextInt(4); radius > 0; radius--) {
            blob = grown(blob, part);
        }
        return blob;
    }
}
