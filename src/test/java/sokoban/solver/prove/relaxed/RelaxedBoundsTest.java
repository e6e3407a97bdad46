package sokoban.solver.prove.relaxed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sokoban.grid.Grid;
import sokoban.grid.Motion;
import sokoban.grid.PushLines;
import sokoban.grid.Pushes;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.rules.Level;
import sokoban.rules.Objective;
import sokoban.solver.Sample;
import sokoban.solver.bound.BoxBound;
import sokoban.solver.work.Budget;
import sokoban.solver.work.Scoreboard;

/** Each bound alone must stay at or below the optimum, and must beat the matching often enough to be on trial. */
class RelaxedBoundsTest {
    private static final long SLICE = 3 * Budget.MILLI;

    private interface Bound {
        void raise(Sample sample, Relaxation relaxation, Scoreboard scoreboard);
    }

    private final Random random = new Random(1);

    private void assertSoundAndOfUse(Bound bound) {
        int gains = 0;
        List<Sample> samples = new ArrayList<>(Sample.searchable());
        samples.removeIf(sample -> !sample.isSolvable());
        samples.addAll(Sample.midGames());
        for (Sample sample : samples) {
            Relaxation relaxation = new Relaxation(sample.puzzle(), random);
            Scoreboard scoreboard = sample.scoreboard(Objective.PUSHES);

            bound.raise(sample, relaxation, scoreboard);

            assertThat(scoreboard.pushBound()).as("%s", sample).isLessThanOrEqualTo(sample.optimum());
            gains += scoreboard.pushBound() > relaxation.matchingBound() ? 1 : 0;
        }
        assertThat(gains).isGreaterThan(10);
    }

    private RootBounds bounds(Sample sample, Relaxation relaxation, Scoreboard scoreboard) {
        return new RootBounds(sample.puzzle(), relaxation, scoreboard, random);
    }

    private static Budget slice() {
        return Sample.ample().slice(SLICE);
    }

    @ParameterizedTest
    @EnumSource
    void pricesOfEveryStyleGiveTheMatchingBound(Prices.Style style) {
        for (Sample sample : Sample.searchable()) {
            Puzzle puzzle = sample.puzzle();
            Prices prices = new Relaxation(puzzle, random).otherPrices(style);

            assertThat(RelaxedGame.forward(puzzle, prices).pricedBound(puzzle.boxes(), puzzle.player()))
                    .isEqualTo(BoxBound.of(puzzle, Motion.PUSH).at(puzzle.boxes(), puzzle.player()));
        }
    }

    @Test
    void theForwardGame() {
        assertSoundAndOfUse(
                (sample, relaxation, board) -> bounds(sample, relaxation, board).deepenForward(slice()));
    }

    @Test
    void theMirrorGame() {
        assertSoundAndOfUse(
                (sample, relaxation, board) -> bounds(sample, relaxation, board).deepenMirror(slice()));
    }

    @Test
    void theGamesAtOtherPricesAndTheirSplit() {
        assertSoundAndOfUse((sample, relaxation, board) -> {
            RootBounds bounds = bounds(sample, relaxation, board);
            bounds.tryOtherPrices(Prices.Style.RANDOM_CORNER, SLICE, Sample.ample());
            bounds.split(SLICE, slice());
        });
    }

    @Test
    void theSplitBoundForAnyRegionAtAll() {
        assertSoundAndOfUse((sample, relaxation, board) -> {
            Puzzle puzzle = sample.puzzle();
            SplitBound split = new SplitBound(
                    puzzle,
                    relaxation.forward().game(),
                    relaxation.mirror().game(),
                    relaxation.scratch(),
                    board,
                    random);
            for (int tenths = 1; tenths < 10; tenths += 2) {
                SquareSet region = tenths % 4 == 1
                        ? puzzle.targets().copy()
                        : puzzle.grid().newSet();
                for (int square : puzzle.floor().squares().toArray()) {
                    if (random.nextInt(10) < tenths) {
                        region.add(square);
                    }
                }
                split.evaluate(region, 0, SLICE, slice());
            }
        });
    }

    @Test
    void aQuestionThatIsNoPositionIsRefused() {
        Puzzle puzzle = Sample.of("#@$ .#").puzzle();
        SquareSet boxes = puzzle.boxes();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Query(boxes, puzzle.targets(), puzzle.player(), 0, Grid.NONE));
        assertThatIllegalArgumentException().isThrownBy(() -> new Query(boxes, boxes, boxes.first(), 0, Grid.NONE));
    }

    /** One search is asked about every position, so the facts that it learns at one are on trial at the others. */
    @Test
    void noPositionOfASolutionIsRefutedAtThePushesThatRemain() {
        int refutations = 0;
        for (Level level : Sample.largeLevels()) {
            Puzzle puzzle = Puzzle.of(level.board().start());
            RelaxedSearch search = new Relaxation(puzzle, random).forward();
            int[] pushes = PushLines.pushesOf(puzzle, level.solutions().get(0));
            SquareSet boxes = puzzle.boxes().copy();
            int player = puzzle.player();
            for (int made = 0; made < pushes.length; made++) {
                int slack = pushes.length - made - search.game().pricedBound(boxes, player);
                for (int budget : new int[] {0, slack / 2, slack}) {
                    Query query = Query.of(puzzle.grid(), boxes, player, budget);
                    if (search.decide(query, 100, slice()) instanceof RegretAnswer.Refuted refuted) {
                        assertThat(refuted.regret()).as(level.title()).isLessThanOrEqualTo(slack);
                        refutations++;
                    }
                }
                player = Pushes.box(pushes[made]);
                boxes.move(player, Pushes.destination(pushes[made], puzzle.grid()));
            }
        }
        assertThat(refutations).isGreaterThan(100);
    }
}
