package sokoban.solver.prove.exact;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sokoban.solver.work.Weights;

class OpenStatesTest {
    @Test
    void aBatchHoldsTheBoundDownUntilItIsHandedBack() {
        OpenStates open = new OpenStates(false, 1);
        StateBatch slow = new StateBatch();
        StateBatch quick = new StateBatch();
        slow.opened.add(0, 0, 20, 10);
        slow.opened.add(1, 0, 40, 20);
        open.handBack(slow);
        open.take(slow, 20);
        open.take(quick, 20);

        assertThat(open.handBack(quick)).isEqualTo(10);
        assertThat(open.take(quick, 20)).isFalse();
        assertThat(open.handBack(slow)).isEqualTo(Weights.NEVER);
    }

    @Test
    void aStateAboveTheProvenWeightWaitsAndHoldsTheBoundToItsOwn() {
        OpenStates open = new OpenStates(false, 1);
        StateBatch batch = new StateBatch();
        batch.opened.add(7, 0, 20, 14);
        assertThat(open.handBack(batch)).isEqualTo(14);
        assertThat(open.take(batch, 13)).isFalse();
        assertThat(open.take(batch, 14)).isTrue();
        assertThat(batch.taken.state(0)).isEqualTo(7);
    }
}
