package sokoban.solver.prove.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sokoban.grid.FloorSymmetry;
import sokoban.grid.Grid;
import sokoban.grid.Motion;
import sokoban.grid.Puzzle;
import sokoban.grid.SquareSet;
import sokoban.rules.Board;
import sokoban.rules.Objective;
import sokoban.solver.Sample;
import sokoban.solver.prove.deadlocks.DeadlockLearner;
import sokoban.solver.prove.deadlocks.LearnedDeadlocks;
import sokoban.solver.work.Budget;
import sokoban.solver.work.Weights;

/** The rules that the exact search applies only once it is large, here applied to every position of small levels. */
class LossRulesTest {
    private record State(SquareSet boxes, int zone) {}

    /** Each heading says how a rule was made unsound, and this test seen to fail. */
    @ParameterizedTest
    @ValueSource(strings = {"""
        a pattern held to be lost wherever the player is
        #######
        #    ##
        #   $ #
        #@$.  #
        #*   .#
        #######
        """, """
        positions of the small search told apart without the player
        #######
        #   # #
        #@ $ .#
        #*#* ##
        #######
        """, """
        pulls judged by the real start, and not its images
        #########
        #.  *@ .#
        #  $#$  #
        #   #   #
        #########
        """, """
        boxes on targets taken as walls for the matching
        ########
        #      #
        #@$ * .#
        ########
        """, """
        a small search that was cut short taken as a proof
        #########
        ##  #  ##
        ##  $ .##
        ##  # .##
        # $ #. .#
        #  $@  $#
        #  ###  #
        #########
        """})
    void onALevelMadeToBreakARuleNoPositionOfASolutionIsCalledLost(String faultAndRows) {
        assertSound(Puzzle.of(Board.of(faultAndRows.split("\n", 2)[1]).start()));
    }

    @Test
    void onRandomLevelsItFindsManyLossesAndOnlyTrueOnes() {
        assertThat(Sample.searchable().stream()
                        .limit(80)
                        .mapToInt(sample -> assertSound(sample.puzzle()))
                        .sum())
                .isGreaterThan(1000);
    }

    /** Returns how many positions were called lost. */
    private static int assertSound(Puzzle puzzle) {
        int[] players = FloorSymmetry.startingPlayers(puzzle).toArray();
        Map<State, Integer> pushed = reachable(puzzle, Motion.PUSH, puzzle.boxes(), players);
        Map<State, Integer> pulled = reachable(puzzle, Motion.PULL, puzzle.targets(), puzzle.finalZones());
        List<State> lostAhead = lost(puzzle, Motion.PUSH, pushed.keySet());
        List<State> lostBehind = lost(puzzle, Motion.PULL, pulled.keySet());
        assertThat(lostAhead).noneMatch(pulled::containsKey);
        assertThat(lostBehind).noneMatch(pushed::containsKey);
        assertNeverOverestimates(puzzle, Motion.PUSH, pulled);
        assertNeverOverestimates(puzzle, Motion.PULL, pushed);
        return lostAhead.size() + lostBehind.size();
    }

    private static void assertNeverOverestimates(Puzzle puzzle, Motion motion, Map<State, Integer> distances) {
        RelaxedEstimate estimate = new RelaxedEstimate(puzzle, motion, Integer.MAX_VALUE);
        Budget budget = Sample.ample();
        assertThat(distances)
                .allSatisfy(
                        (state, distance) -> assertThat(estimate.above(distance - 1, state.boxes, state.zone, budget))
                                .isLessThanOrEqualTo(distance));
    }

    /** With all the patterns that any search could learn from these states. */
    private static List<State> lost(Puzzle puzzle, Motion motion, Set<State> states) {
        StateSpace space = new StateSpace(puzzle, new Weights(Objective.PUSHES));
        LearnedDeadlocks learned = new LearnedDeadlocks(puzzle);
        DeadlockLearner learner = learned.newLearner(motion);
        states.forEach(state -> learner.learnsFrom(state.boxes, state.zone, state.boxes.first(), Sample.ample()));
        LossTests tests = new LossTests(space, learned, motion, Integer.MAX_VALUE);
        return states.stream()
                .filter(state ->
                        state.boxes.isSubsetOf(space.live) && tests.isLost(state.boxes, state.zone, Sample.ample()))
                .toList();
    }

    /** With no pruning at all, and each with its distance. */
    private static Map<State, Integer> reachable(Puzzle puzzle, Motion motion, SquareSet first, int[] players) {
        Map<State, Integer> seen = new LinkedHashMap<>();
        for (int player : players) {
            seen.put(new State(first, puzzle.reach(player, first).first()), 0);
        }
        List<State> queue = new ArrayList<>(seen.keySet());
        for (int next = 0; next < queue.size(); next++) {
            SquareSet boxes = queue.get(next).boxes;
            SquareSet reach = puzzle.reach(queue.get(next).zone, boxes);
            SquareSet open = puzzle.floor().squares().minus(boxes);
            for (int box : boxes.toArray()) {
                for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                    int step = puzzle.grid().step(direction);
                    int after = motion.playerAfter(box, step);
                    if (reach.has(motion.playerBefore(box, step))
                            && open.has(box + step)
                            && (after == box || open.has(after))) {
                        SquareSet moved = boxes.moved(box, box + step);
                        State state =
                                new State(moved, puzzle.reach(after, moved).first());
                        if (seen.putIfAbsent(state, seen.get(queue.get(next)) + 1) == null) {
                            queue.add(state);
                        }
                    }
                }
            }
        }
        return seen;
    }
}
