package sokoban.solver.prove.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import sokoban.grid.Grid;
import sokoban.grid.Motion;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.rules.Board;
import sokoban.rules.Objective;
import sokoban.rules.Position;
import sokoban.rules.RandomBoards;
import sokoban.solver.Sample;
import sokoban.solver.bound.BoxBound;
import sokoban.solver.bound.LoneBox;
import sokoban.solver.portfolio.WorkerThreads;
import sokoban.solver.prove.deadlocks.LearnedDeadlocks;
import sokoban.solver.prove.relaxed.Relaxation;
import sokoban.solver.work.Scoreboard;

/** Each search must settle a level by itself, with no other part to cover for it. */
class ExactSearchesTest {
    private static void assertSettlesPushes(Sample sample, Scoreboard scoreboard) {
        assertThat(scoreboard.pushBound()).as("%s", sample).isEqualTo(sample.optimum());
        assertThat(scoreboard.fewestPushes()).as("%s", sample).isEqualTo(sample.optimum());
    }

    @Test
    void theSamplesHaveLevelsThatOnlyASearchFindsLost() {
        assertThat(Sample.searchable())
                .filteredOn(sample -> !sample.isSolvable())
                .hasSizeGreaterThan(5);
    }

    @Test
    void theTwoWaySearchProvesTheFewestPushes() {
        for (Sample sample : Sample.searchable()) {
            Scoreboard scoreboard = sample.scoreboard(Objective.PUSHES);
            Sample.runOut(new ExactSearch(sample.puzzle(), scoreboard, new LearnedDeadlocks(sample.puzzle())));
            assertSettlesPushes(sample, scoreboard);
        }
    }

    /** A search only turns to its dearer tests once it is large, so here they are run on every state. */
    private static void assertSettlesWithEveryTest(Sample sample) {
        Scoreboard scoreboard = sample.scoreboard(Objective.PUSHES);
        Puzzle puzzle = sample.puzzle();
        Sample.runOut(new ExactSearch(puzzle, scoreboard, new LearnedDeadlocks(puzzle), Integer.MAX_VALUE));
        assertSettlesPushes(sample, scoreboard);
    }

    @Test
    void itDoesSoWithEveryTestOnEveryState() {
        Sample.searchable().stream().limit(100).forEach(ExactSearchesTest::assertSettlesWithEveryTest);
    }

    /** Each heading says how putting off a state was made unsound, and this test seen to fail. */
    @ParameterizedTest
    @ValueSource(strings = {"""
        put off further than the relaxed search has proven
        #######
        # #   #
        ##+   #
        # $   #
        #  $.##
        #   # #
        #######
        """, """
        dropped instead of put off
        ##########
        # ##+.## #
        #.  $$ ###
        # $      #
        #    # # #
        ##########
        """})
    void aStateThatIsPutOffHasItsTurn(String faultAndRows) {
        assertSettlesWithEveryTest(Sample.of(faultAndRows.split("\n", 2)[1]));
    }

    @ParameterizedTest
    @EnumSource
    void theGuidedSearchProvesTheFewestPushes(GuidedSearch.Order order) {
        for (Sample sample : Sample.searchable()) {
            Scoreboard scoreboard = sample.scoreboard(Objective.PUSHES);
            Relaxation relaxation = new Relaxation(sample.puzzle(), new Random(1));
            new GuidedSearch(sample.puzzle(), order, relaxation, scoreboard).search(Sample.ample());
            assertSettlesPushes(sample, scoreboard);
        }
    }

    /** These levels are beyond brute force, so the plainer search is the oracle. */
    @ParameterizedTest
    @EnumSource(names = {"MOVES", "PUSHES_MOVES", "MOVES_PUSHES"})
    void theTwoWaySearchAgreesWithTheForwardOneOnMoves(Objective objective) {
        Random random = new Random(objective.ordinal());
        for (int round = 0; round < 40; round++) {
            Position start = RandomBoards.solvable(random, 7, 6, 4).start();
            Puzzle puzzle = Puzzle.of(start);
            if (!puzzle.hasSpareTargets()) {
                Scoreboard twoWay = new Scoreboard(start, puzzle, objective);
                Sample.runOut(new ExactSearch(puzzle, twoWay, new LearnedDeadlocks(puzzle)));

                assertThat(twoWay.isSettled()).isTrue();
                assertThat(twoWay.upper()).as("%s", start).isEqualTo(plainOptimum(start, objective));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PUSHES", "MOVES"})
    void sixteenThreadsProveWhatOneDoes(Objective objective) throws InterruptedException {
        Random random = new Random(objective.ordinal());
        for (int round = 0; round < 25; round++) {
            Position start = RandomBoards.solvable(random, 8, 7, 5).start();
            Puzzle puzzle = Puzzle.of(start);
            Scoreboard alone = new Scoreboard(start, puzzle, objective);
            Sample.runOut(new ExactSearch(puzzle, alone, new LearnedDeadlocks(puzzle)));
            Scoreboard together = new Scoreboard(start, puzzle, objective);
            ExactSearch search = new ExactSearch(puzzle, together, new LearnedDeadlocks(puzzle));
            WorkerThreads workers = new WorkerThreads();

            workers.start(() -> {
                for (int thread = 0; thread < 16; thread++) {
                    workers.start(() -> Sample.runOut(search));
                }
            });
            workers.await(Long.MAX_VALUE);

            workers.rethrow();
            assertThat(together.isSettled()).isTrue();
            assertThat(together.upper()).as("%s", start).isEqualTo(alone.upper());
        }
    }

    @Test
    void aStateOfSixteenBoxesTakesUnderFiftySixBytes() {
        Puzzle puzzle = Puzzle.of(Board.of("@" + "$".repeat(16) + ".".repeat(16) + " ".repeat(220))
                .start());
        StateCodec codec = new StateCodec(puzzle, puzzle.floor().squares());
        StateStore store = new StateStore(codec);
        StateStore.Writer writer = store.new Writer();
        long[] key = codec.newKey();

        for (int state = 0; state < 100_000; state++) {
            key[StateCodec.BOXES] = state;
            writer.record(key, StateStore.hash(key), Motion.PUSH, Grid.NONE, 0);
        }

        assertThat(store.bytesWith(0)).isBetween(40 * 100_000L, 56 * 100_000L);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 150, 900})
    void aKeyGivesBackItsPosition(int length) {
        Puzzle puzzle = Puzzle.of(Board.of("@" + " ".repeat(length) + "$ ".repeat(20) + ".".repeat(20))
                .start());
        StateCodec codec = new StateCodec(puzzle, puzzle.floor().squares());
        long[] key = codec.newKey();
        SquareSet boxes = puzzle.grid().newSet();

        codec.pack(puzzle.boxes(), puzzle.player(), key);

        assertThat(codec.unpack(key, boxes)).isEqualTo(puzzle.player());
        assertThat(boxes).isEqualTo(puzzle.boxes());
    }

    static long plainOptimum(Position start, Objective objective) {
        Puzzle puzzle = Puzzle.of(start);
        Scoreboard board = new Scoreboard(start, puzzle, objective);
        SquareSet live = LoneBox.liveSquares(puzzle, Motion.PUSH);
        ForwardSearch.within(boxes -> true, puzzle, live, BoxBound.of(puzzle, Motion.PUSH), board.weights(), board)
                .search(Sample.ample(), Long.MAX_VALUE, board::upper);
        return board.upper();
    }
}
