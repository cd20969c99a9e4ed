package dev.deuce.simulator.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.match.Failure;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class StoppingRuleTest {
    @Test
    void aCellThatIsResumedBetweenTwoLooksGoesOnToTheNext() {
        StoppingRule stopping = new StoppingRule(1000, OptionalDouble.of(1), OptionalLong.empty());

        assertThat(LongStream.rangeClosed(1, 200)
                        .filter(trials -> stopping.enough(
                                Tally.of(Map.of(9L, trials), Map.of(), Map.of(), OptionalLong.empty()))))
                .containsExactly(100L, 125L, 156L, 195L);
    }

    @Test
    void aFewSurvivorsThatAgreeAreNoPrecision() {
        StoppingRule stopping = new StoppingRule(1000, OptionalDouble.of(1), OptionalLong.empty());

        assertThat(stopping.enough(Tally.of(
                        Map.of(9L, 29L), Map.of(Failure.Kind.WRONG_MESSAGE, 71L), Map.of(), OptionalLong.empty())))
                .isFalse();
        assertThat(stopping.enough(Tally.of(
                        Map.of(9L, 30L), Map.of(Failure.Kind.WRONG_MESSAGE, 70L), Map.of(), OptionalLong.empty())))
                .isTrue();
    }

    @Test
    void failuresAreCountedOnlyAtLooksSoThatAResumedCellEndsTheSame() {
        StoppingRule stopping = new StoppingRule(1000, OptionalDouble.empty(), OptionalLong.of(2));

        assertThat(LongStream.rangeClosed(2, 30).filter(trials -> stopping.enough(tally(trials - 2, 2))))
                .containsExactly(2L, 3L, 4L, 5L, 6L, 7L, 8L, 10L, 12L, 15L, 18L, 22L, 27L);
        assertThat(stopping.enough(tally(26, 1))).isFalse();
        assertThat(stopping.expected(tally(26, 1))).isEqualTo(54);
    }

    @Test
    void withBothGoalsACellMustMeetBothOrTheCap() {
        StoppingRule stopping = new StoppingRule(1000, OptionalDouble.of(1), OptionalLong.of(10));

        assertThat(stopping.enough(tally(90, 10))).isTrue();
        assertThat(stopping.enough(tally(91, 9))).isFalse();
        assertThat(stopping.enough(tally(10, 90))).isFalse();
        assertThat(stopping.enough(tally(999, 1))).isTrue();
    }

    private static Tally tally(long successes, long failures) {
        return Tally.of(
                successes == 0 ? Map.of() : Map.of(9L, successes),
                Map.of(Failure.Kind.WRONG_MESSAGE, failures),
                Map.of(),
                OptionalLong.empty());
    }
}
