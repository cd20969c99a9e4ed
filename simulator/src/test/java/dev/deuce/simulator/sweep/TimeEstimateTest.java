package dev.deuce.simulator.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.sweep.TimeEstimate.Work;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimeEstimateTest {
    private static final Duration ELAPSED = Duration.ofSeconds(10);

    @Test
    void longerMessagesWeighMoreAndEarlierRunsDoNotCount() {
        // 100 trials at a cost of 1000 took ten seconds. Left are 100 of those, and 400 at twice the cost.
        List<Work> cells = List.of(new Work(900, 100, 300, 400), new Work(1900, 0, 0, 400), new Work(900, 0, 0, 0));

        assertThat(TimeEstimate.timeLeft(cells, 400, ELAPSED)).contains(Duration.ofSeconds(90));
        assertThat(TimeEstimate.timeLeft(cells, 400, Duration.ofSeconds(1))).isEmpty();
        assertThat(TimeEstimate.timeLeft(cells.subList(1, 3), 400, ELAPSED)).isEmpty();
    }

    @Test
    void underAPrecisionACellThatHasNotBegunIsJudgedByTheOthers() {
        // Twice the bits need twice the trials, at twice the cost.
        List<Work> cells = List.of(new Work(900, 500, 500, 500), new Work(1900, 0, 0, 100));

        assertThat(TimeEstimate.timeLeft(cells, 1_000_000, ELAPSED)).contains(Duration.ofSeconds(40));
    }
}
