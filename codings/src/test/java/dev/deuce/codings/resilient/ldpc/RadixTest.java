package dev.deuce.codings.resilient.ldpc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.coding.Bits;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RadixTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 7})
    void bitsComeBackFromAtMostOneDigitMoreThanTheyNeed(int base) {
        SplittableRandom random = new SplittableRandom(base);
        int[] longer = {1054, 5032, Dimensions.MAX_FRAME_BITS};
        for (int bits : IntStream.concat(IntStream.rangeClosed(1, 200), Arrays.stream(longer))
                .toArray()) {
            Radix radix = new Radix(bits, base);
            byte[] digits = new byte[Radix.digits(bits, base)];
            assertThat(BigInteger.valueOf(base).pow(Math.max(0, digits.length - 2)))
                    .isLessThan(BigInteger.TWO.pow(bits));
            for (Bits source :
                    List.of(Bits.zeros(bits), Bits.zeros(bits).complement(), Bits.generate(bits, random::nextLong))) {
                radix.write(source, digits);
                assertThat(radix.read(digits)).contains(source);
            }
        }
    }

    @Test
    void theMainLengthWastesNoDigit() {
        assertThat(Radix.digits(5032, 3)).isEqualTo(3175);
    }

    @Test
    void digitsThatNoBitsGiveAreRefused() {
        Radix radix = new Radix(3, 3);
        assertThat(radix.read(new byte[] {1, 2})).contains(Bits.parse("111"));
        assertThat(radix.read(new byte[] {2, 2})).isEmpty();
    }
}
