package dev.deuce.core.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NoiseModelTest {
    private static final int ROUNDS = 400_000;

    private static int[] heard(Noise noise, int move) {
        IntUnaryOperator hearing = noise.hearing(Side.A, 3, new SplittableRandom(1)::nextLong);
        return IntStream.range(0, ROUNDS).map(round -> hearing.applyAsInt(move)).toArray();
    }

    private static double share(int[] heard, int output) {
        return (double) IntStream.of(heard).filter(found -> found == output).count() / heard.length;
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.01", "0.0000001:0", "erasure:rate=0.1", "burst:rate=0.01,length=20"})
    void aShortFormIsTheNameOfItsModel(String form) {
        assertThat(NoiseModel.named(form)).hasToString(form);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "erasure; needs rate",
                "erasure:rate=2; from 0 to 1",
                "burst:rate=0.01; needs length",
                "burst:rate=0.01,lenght=20; length",
                "burst:rate=0.4,length=2; from 0 to 0.333",
                "burst:rate=0.01,length=0.5; from 1",
                "bursts:rate=0.01; burst:rate=0.01,length=20"
            })
    void aSlipGetsItsCause(String form, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NoiseModel.named(form))
                .withMessageContaining(cause);
    }

    @Test
    void anErasureIsTheOutputAfterTheMoves() {
        int[] heard = heard(new ErasureNoise(0.1), 1);

        assertThat(IntStream.of(heard).distinct()).containsExactlyInAnyOrder(1, 3);
        assertThat(share(heard, 3)).isCloseTo(0.1, within(0.002));
    }

    /** After an error the burst still lasts {@code k} rounds later with the chance {@code p + (1 - p) r^k}, for the chain's second eigenvalue. */
    @Test
    void burstsHaveTheirRateAndTheirLength() {
        int[] heard = heard(new BurstNoise(0.05, 10), 0);
        double inside = 0.1;
        double eigenvalue = 1 - 0.1 / (1 - inside);

        assertThat(1 - share(heard, 0)).isCloseTo(0.05, within(0.003));
        assertThat(share(heard, 1)).isCloseTo(share(heard, 2), within(0.001));
        for (int later : new int[] {1, 10, 40}) {
            double again = IntStream.range(0, ROUNDS - later)
                    .filter(round -> heard[round] != 0)
                    .map(round -> heard[round + later] == 0 ? 0 : 1)
                    .average()
                    .orElseThrow();
            assertThat(again).isCloseTo((inside + (1 - inside) * Math.pow(eigenvalue, later)) / 2, within(0.015));
        }
    }

    @Test
    void aTableIsDrawnByRowAndStartsInItsFirstState() {
        double[][] quiet = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}};
        double[][] loud = {{1, 0, 0, 0}, {0.1, 0.2, 0.3, 0.4}, {0, 0, 1, 0}};
        TableNoise noise = new TableNoise(
                "once",
                List.of("x"),
                List.of(
                        TableNoise.State.of("first", quiet, Map.of("later", 1)),
                        TableNoise.State.of("later", loud, Map.of("later", 1))));
        int[] heard = heard(noise, 1);

        assertThat(heard[0]).isEqualTo(1);
        for (int output = 0; output < 4; output++) {
            assertThat(share(heard, output)).isCloseTo(loud[1][output], within(0.003));
        }
        assertThat(noise.link(Side.A, 3).misheard()).isCloseTo(0.8 / 3, within(1e-9));
        assertThat(noise.hearing(Side.B, 1, () -> 0).applyAsInt(0))
                .as("a side with one move")
                .isZero();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> noise.link(Side.B, 2))
                .withMessageContaining("rows for 3 moves, but side B has 2");
    }
}
