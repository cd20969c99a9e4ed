package dev.deuce.simulator.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.match.Outcome;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultsTest {
    private static final long CAP = 20_000;

    @ParameterizedTest
    @CsvSource({
        "5000, 4853.17, 1, 2, false, true",
        "5000, 4853.17, 2000, 4800, false, true",
        "5000, 4853.17, 2, 4800, false, false",
        "5000, 4853.17, 2000, 4800, true, false",
        "2, 1.5, 5, 1, false, false",
        "0, 0, 5, 0, false, false"
    })
    void equalTrialsAreFarBelowTheLimitOnlyBeyondChance(
            int bits, double limit, int trials, long rounds, boolean capped, boolean far) {
        Results.Row row = new Results.Row(
                "mine", OptionalLong.empty(), tally(trials, rounds, capped), false, OptionalLong.empty(), List.of());
        assertThat(results(bits, limit, row).farBelowLimit(row)).isEqualTo(far);
    }

    @ParameterizedTest
    @CsvSource({"79, false, true", "80, false, false", "20000, true, true", "20001, true, false"})
    void aGuaranteeIsBrokenByOneRoundMore(long guarantee, boolean capped, boolean broken) {
        Results.Row row = new Results.Row(
                "mine", OptionalLong.of(guarantee), tally(1, 80, capped), true, OptionalLong.empty(), List.of());
        assertThat(results(20, 19, row).guaranteeBroken(row)).isEqualTo(broken);
    }

    private static Tally tally(int trials, long rounds, boolean capped) {
        Tally tally = new Tally();
        for (int trial = 0; trial < trials; trial++) {
            tally.add(trial, new Outcome.Delivered(rounds, Bits.parse(""), Bits.parse(""), OptionalLong.empty()));
        }
        if (capped) {
            tally.add(
                    trials,
                    new Outcome.Failed(CAP, new Failure(Failure.Kind.ROUND_CAP, ""), false, OptionalLong.empty()));
        }
        return tally;
    }

    private static Results results(int bits, double limit, Results.Row row) {
        Settings settings = Settings.of(Channels.rps(), new Lengths(bits, bits)).withRoundCap(CAP);
        long trials = row.tally().trials();
        return new Results(settings, trials, trials, OptionalDouble.of(limit), List.of(row), List.of(), List.of());
    }
}
