package dev.deuce.simulator.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.match.Failure;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class StoppingRuleTest {
    @Test
    void aCellThatIsResumedBetweenTwoLooksGoesOnToTheNext() {
        StoppingRule stopping = new StoppingRule(1000, OptionalDouble.of(1));

        assertThat(LongStream.rangeClosed(1, 200)
                        .filter(trials -> stopping.enough(Tally.of(Map.of(9L, trials), Map.of(), Map.of()))))
                .containsExactly(100L, 125L, 156L, 195L);
    }

    @Test
    void aFewSurvivorsThatAgreeAreNoPrecision() {
        StoppingRule stopping = new StoppingRule(1000, OptionalDouble.of(1));

        assertThat(stopping.enough(Tally.of(Map.of(9L, 29L), Map.of(Failure.Kind.WRONG_MESSAGE, 71L), Map.of())))
                .isFalse();
        assertThat(stopping.enough(Tally.of(Map.of(9L, 30L), Map.of(Failure.Kind.WRONG_MESSAGE, 70L), Map.of())))
                .isTrue();
    }
}
