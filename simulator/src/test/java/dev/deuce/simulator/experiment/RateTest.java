package dev.deuce.simulator.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RateTest {
    @ParameterizedTest
    @CsvSource({"1, 2", "1, 2000", "7, 20", "1999, 2000"})
    void eachEndLeavesABinomialTailOfOneFortieth(int count, int trials) {
        Rate rate = Rate.of(count, trials);
        assertThat(rate.estimate()).isEqualTo((double) count / trials);
        assertThat(new BinomialDistribution(trials, rate.low()).cumulativeProbability(count - 1))
                .isCloseTo(0.975, within(1e-9));
        assertThat(new BinomialDistribution(trials, rate.high()).cumulativeProbability(count))
                .isCloseTo(0.025, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2000, Comparison.MAX_TRIALS})
    void noneAndAllHaveClosedForms(long trials) {
        double width = -Math.expm1(Math.log(0.025) / (double) trials);
        assertThat(Rate.of(0, trials).low()).isZero();
        assertThat(Rate.of(0, trials).high()).isCloseTo(width, withinPercentage(0.1));
        assertThat(1 - Rate.of(trials, trials).low()).isCloseTo(width, withinPercentage(0.1));
        assertThat(Rate.of(trials, trials).high()).isOne();
    }

    @Test
    void noTrialsHaveNoRate() {
        assertThat(new Tally().failureRate()).isEmpty();
    }
}
