package dev.deuce.simulator.contest.score;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PointsTest {
    @ParameterizedTest
    @CsvSource({"20000,1", "16250,2", "10000,3", "8750,4", "6250,5", "5500,6", "5250,7", "5125,8", "5050,9", "5000,10"})
    void oneRoundPastAThresholdCostsAPoint(long rounds, int points) {
        assertThat(Points.forRounds(rounds)).isEqualTo(points);
        assertThat(Points.forRounds(rounds + 1)).isEqualTo(points - 1);
    }
}
