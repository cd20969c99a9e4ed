package dev.deuce.core.channel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SymmetricNoiseTest {
    @ParameterizedTest
    @CsvSource({"0, 3", "0.1, 3", "0.5, 2", "0.3, 5", "1, 3", "1, 2"})
    void movesAreReplacedEvenlyAtTheGivenRate(double probability, int moves) {
        SymmetricNoise noise = new SymmetricNoise(probability);
        LongSupplier random = new SplittableRandom(1)::nextLong;
        int draws = 100_000;
        for (int move = 0; move < moves; move++) {
            int[] counts = new int[moves];
            for (int i = 0; i < draws; i++) {
                counts[noise.heard(move, moves, random)]++;
            }
            for (int heard = 0; heard < moves; heard++) {
                double p = heard == move ? 1 - probability : probability / (moves - 1);
                assertThat((double) counts[heard]).isCloseTo(draws * p, within(4.5 * Math.sqrt(draws * p * (1 - p))));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -1, Long.MIN_VALUE, Long.MAX_VALUE})
    void certaintiesHoldOnExtremeWords(long word) {
        assertThat(SymmetricNoise.NONE.heard(1, 3, () -> word)).isEqualTo(1);
        assertThat(new SymmetricNoise(1).heard(1, 3, () -> word)).isIn(0, 2);
        assertThat(new SymmetricNoise(1).heard(0, 1, () -> word)).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {-0.001, 1.001, Double.NaN, Double.POSITIVE_INFINITY})
    void onlyProbabilitiesAreAccepted(double probability) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new SymmetricNoise(probability))
                .withMessageContaining("from 0 to 1");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 3})
    void aMoveMustExist(int move) {
        assertThatIllegalArgumentException().isThrownBy(() -> SymmetricNoise.NONE.heard(move, 3, () -> 0));
    }

    @Test
    void negativeZeroIsNoNoise() {
        assertThat(new SymmetricNoise(-0.0)).isEqualTo(SymmetricNoise.NONE);
    }
}
