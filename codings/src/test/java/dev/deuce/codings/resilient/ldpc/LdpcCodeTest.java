package dev.deuce.codings.resilient.ldpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.deuce.codings.concatenation.DigitChannel;
import dev.deuce.codings.concatenation.OuterCode;
import dev.deuce.codings.resilient.ldpc.BlockChannel.Bursts;
import dev.deuce.codings.resilient.ldpc.BlockChannel.TwoCopies;
import dev.deuce.core.coding.Bits;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LdpcCodeTest {
    private static final DigitChannel CLEAN = new DigitChannel(3, 0, 0, 0);

    private final SplittableRandom random = new SplittableRandom(1);

    /** The longer lengths fill one frame exactly, spill into a second, and leave padding in a third. */
    @ParameterizedTest
    @ValueSource(ints = {1, 8, 64, 500, 16_352, 16_353, 32_738})
    void messagesComeThroughEveryKindOfNoise(int bits) {
        for (BlockChannel channel : List.of(
                new TwoCopies(3, 0),
                new TwoCopies(3, 0.01),
                new TwoCopies(3, 0.2),
                new TwoCopies(5, 0.05),
                new TwoCopies(7, 0.01),
                new Bursts(8, 0.02))) {
            OuterCode code = LdpcCode.design(bits, channel.figures(), 1);
            assertThat(LdpcCode.digits(bits, channel.figures(), 1)).isEqualTo((double) code.length());
            for (int trial = 0; trial < (bits < 1000 ? 20 : 1); trial++) {
                Bits message = Bits.generate(bits, random::nextLong);
                assertThat(channel.transmit(code, message, random)).contains(message);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0.001, 3225", "0.01, 3300", "0.05, 3655", "0.1, 4225"})
    void fiveThousandBitsComeThroughWithinTheirBudget(double noise, int budget) {
        BlockChannel channel = new TwoCopies(3, noise);
        OuterCode code = LdpcCode.design(5000, channel.figures(), 1);
        assertThat(code.length()).isLessThanOrEqualTo(budget);
        for (int trial = 0; trial < 30; trial++) {
            Bits message = Bits.generate(5000, random::nextLong);
            assertThat(channel.transmit(code, message, random)).contains(message);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 7})
    void garbageIsNotDecoded(int base) {
        BlockChannel channel = new TwoCopies(base, 0.02);
        OuterCode code = LdpcCode.design(8, channel.figures(), 1);
        for (int trial = 0; trial < 100; trial++) {
            assertThat(receive(code, channel, () -> random.nextInt(base))).isEmpty();
        }
        assertThat(receive(code, channel, () -> 0)).isEmpty();
    }

    /** Each frame is a codeword, so only the check on the whole message can tell. */
    @Test
    void aFrameOfAnotherMessageIsNoticed() {
        OuterCode code = LdpcCode.design(20_000, CLEAN, 1);
        int[] mixed = digits(code, Bits.generate(20_000, random::nextLong));
        System.arraycopy(digits(code, Bits.generate(20_000, random::nextLong)), 0, mixed, 0, mixed.length / 2);
        assertThat(receive(code, new TwoCopies(3, 0), Arrays.stream(mixed).iterator()::nextInt))
                .isEmpty();
    }

    /** A change here changes the moves of {@code resilient}. */
    @ParameterizedTest
    @CsvSource({
        "2, 0.3, 0.9, 0.45, 64, 268 1e64b2a7",
        "3, 0.0212, 0.035, 0.0212, 5000, 3270 47cd1a98",
        "3, 0.26, 0.61, 0.225, 40000, 32739 806a24dc",
        "5, 0.27, 0.69, 0.14, 1, 31 ec19c8d9",
        "7, 0.27, 0.73, 0.11, 500, 243 35ef3ec0"
    })
    void digitsArePinned(
            int base, double equivocation, double variance, double bhattacharyya, int bits, String pinned) {
        OuterCode code = LdpcCode.design(bits, new DigitChannel(base, equivocation, variance, bhattacharyya), 1);
        int[] digits = digits(code, Bits.generate(bits, () -> 0x9E3779B97F4A7C15L));
        assertThat(digits.length + " " + Integer.toHexString(Arrays.hashCode(digits)))
                .isEqualTo(pinned);
    }

    @Test
    void codesOfOneLengthWithOtherColumnsHaveOtherIdentities() {
        OuterCode one = LdpcCode.design(20_000, new DigitChannel(3, 0.26, 0.61, 0.1), 1);
        OuterCode other = LdpcCode.design(20_000, new DigitChannel(3, 0.26, 0.61, 0.2), 1);
        assertThat(one.length()).isEqualTo(other.length());
        assertThat(one.identity()).isNotEqualTo(other.identity());
    }

    @Test
    void theLongestMessageNeedsMoreThanCapacityAndLessThanAFifthAbove() {
        DigitChannel channel = new TwoCopies(3, 0.05).figures();
        double atCapacity = Bits.MAX_LENGTH / (Math.log(3) / Math.log(2) - channel.equivocation());
        assertThat((double) LdpcCode.design(Bits.MAX_LENGTH, channel, 1).length())
                .isBetween(atCapacity, 1.2 * atCapacity);
    }

    @Test
    void whatCannotBeBuiltIsRefused() {
        DigitChannel useless = new TwoCopies(3, 2.0 / 3).figures();
        assertThat(LdpcCode.digits(100, useless, 1)).isInfinite();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LdpcCode.design(100, useless, 1))
                .withMessageContaining("too noisy");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LdpcCode.design(0, CLEAN, 1))
                .withMessageContaining("not 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LdpcCode.design(1, new DigitChannel(4, 0, 0, 0), 1))
                .withMessageContaining("not 4");
    }

    @Test
    void theEncoderKeepsToItsLengths() {
        OuterCode code = LdpcCode.design(8, CLEAN, 1);
        assertThatIllegalArgumentException().isThrownBy(() -> code.encode(Bits.zeros(9)));
        IntSupplier digits = code.encode(Bits.zeros(8));
        assertThatIllegalStateException()
                .isThrownBy(() ->
                        IntStream.generate(digits).limit(code.length() + 1).toArray());
    }

    private Optional<Bits> receive(OuterCode code, BlockChannel channel, IntSupplier digits) {
        OuterCode.Decoder decoder = code.decoder();
        channel.send(digits, code.length(), decoder, random);
        return decoder.message();
    }

    private static int[] digits(OuterCode code, Bits message) {
        return IntStream.generate(code.encode(message)).limit(code.length()).toArray();
    }
}
