package sokoban.solver.portfolio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import sokoban.rules.Objective;
import sokoban.solver.Sample;
import sokoban.solver.work.Scoreboard;

class ProverSharesTest {
    /** The share of an exact search that has gained steadily, and now trails by some pushes. */
    private static double share(int gainPerDoubling, int trailing) {
        Scoreboard scoreboard = Sample.of("#@$ .#").scoreboard(Objective.PUSHES);
        AtomicInteger bound = new AtomicInteger();
        AtomicLong states = new AtomicLong();
        ProverShares shares = new ProverShares(scoreboard, bound::get, states::get);
        for (int doubling = 1; doubling <= 20; doubling++) {
            states.set(1L << doubling);
            bound.addAndGet(gainPerDoubling);
            shares.exact();
        }
        scoreboard.provePushes(bound.get() + trailing);
        return shares.exact();
    }

    @Test
    void theExactSearchGetsMostWhileItLeads() {
        assertThat(share(1, 0)).isEqualTo(ProverShares.MOST);
    }

    @Test
    void itGetsMoreTheFasterItGains() {
        assertThat(share(8, 10)).isGreaterThan(0.7);
        assertThat(share(2, 10)).isLessThan(0.5);
    }

    @Test
    void onAPlateauItGetsTheLessTheLongerTheSolution() {
        assertThat(shareWhenStalledAt(20)).isGreaterThan(0.8);
        assertThat(shareWhenStalledAt(200)).isEqualTo(ProverShares.LEAST);
    }

    private static double shareWhenStalledAt(int bound) {
        Scoreboard scoreboard = Sample.of("#@$ .#").scoreboard(Objective.PUSHES);
        scoreboard.provePushes(bound);
        return new ProverShares(scoreboard, () -> bound, () -> 1L << 20).exact();
    }

    @Test
    void aVeryLongSolutionCountsAsAPlateauEvenWhileTheBoundRises() {
        assertThat(share(10, 0)).isEqualTo(ProverShares.MOST);
        assertThat(share(25, 0)).isEqualTo(ProverShares.LEAST);
    }

    @Test
    void itIsNeverStarved() {
        assertThat(share(0, 1000)).isEqualTo(ProverShares.LEAST);
    }
}
