package sokoban.solver.prove.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sokoban.grid.Grid;
import sokoban.grid.Motion;
import sokoban.grid.Puzzle;
import sokoban.rules.Board;
import sokoban.rules.Objective;
import sokoban.solver.work.Weights;

class SuccessorsTest {
    /** The pushes of each edge that leads to a state, from the first states of a motion. */
    private static List<Integer> firstEdges(String rows, Objective objective, Motion motion) {
        StateSpace space = new StateSpace(Puzzle.of(Board.of(rows).start()), new Weights(objective));
        Successors successors = space.successors(motion);
        EdgeList edges = new EdgeList();
        List<Integer> pushes = new ArrayList<>();
        for (int player : successors.firstPlayers()) {
            successors.list(space.firstBoxes(motion).copy(), player, edges);
            new EdgeKeys(space, successors).workOut(space.firstBoxes(motion), edges);
            for (int index = 0; index < edges.count(); index++) {
                pushes.add(edges.get(index).pushes);
            }
        }
        return pushes;
    }

    @ParameterizedTest
    @EnumSource
    void aTunnelIsOneEdge(Motion motion) {
        assertThat(firstEdges("# @$   .#", Objective.PUSHES, motion)).containsExactly(4);
        assertThat(firstEdges("# @$   .#", Objective.MOVES, motion)).containsOnly(4);
    }

    @Test
    void aPullMayShutThePlayerInAtTheStart() {
        assertThat(firstEdges("#@$.#", Objective.PUSHES, Motion.PULL)).containsExactly(1);
    }

    @Test
    void elsewhereSuchAPullIsDropped() {
        String level = """
                ########
                #  .  ##
                ###$   #
                ###@ $.#
                ########
                """;
        Puzzle puzzle = Puzzle.of(Board.of(level).start());
        Tunnels anywhere = Tunnels.none(puzzle, puzzle.floor().squares());
        Successors pulls = new ZoneSuccessors(puzzle, anywhere, Motion.PULL, false);
        EdgeList edges = new EdgeList();
        pulls.list(puzzle.targets().copy(), puzzle.grid().square(0, 0), edges);
        assertThat(edges.count()).isOne();
        assertThat(pulls.playerAfter(edges.get(0))).isEqualTo(Grid.NONE);
    }
}
