package dev.deuce.simulator.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.match.Failure;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class TrialsTest {
    @Test
    void onlyAnUnbrokenRunOfTrialsIsCounted() {
        Trials trials = new Trials(new Stopping(2, OptionalDouble.empty()), new Tally());
        Trials.Batch first = trials.deal().orElseThrow();
        Trials.Batch second = trials.deal().orElseThrow();
        assertThat(trials.deal()).isEmpty();

        trials.take(second, Tally.of(Map.of(7L, 1L), Map.of(), Map.of()), 1);
        assertThat(trials.counted().trials()).isZero();

        trials.take(first, Tally.of(Map.of(5L, 1L), Map.of(), Map.of()), 1);
        assertThat(trials.counted().histogram()).isEqualTo(Map.of(5L, 1L, 7L, 1L));
        assertThat(trials.enough()).isTrue();
    }

    @Test
    void aFewSurvivorsThatAgreeAreNoPrecision() {
        Stopping stopping = new Stopping(1000, OptionalDouble.of(1));

        assertThat(stopping.enough(Tally.of(Map.of(9L, 29L), Map.of(Failure.Kind.WRONG_MESSAGE, 71L), Map.of())))
                .isFalse();
        assertThat(stopping.enough(Tally.of(Map.of(9L, 30L), Map.of(Failure.Kind.WRONG_MESSAGE, 70L), Map.of())))
                .isTrue();
    }
}
