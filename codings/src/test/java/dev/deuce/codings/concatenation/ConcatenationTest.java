package dev.deuce.codings.concatenation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConcatenationTest {
    private static final Codebook MIRROR = new Codebook(3, List.of(List.of(0, 0), List.of(1, 2), List.of(2, 1)));

    /** An outer code of a user's own: a digit for each bit, and no protection. */
    private record Uncoded(int bits) implements OuterCode {
        @Override
        public long length() {
            return bits;
        }

        @Override
        public IntSupplier encode(Bits message) {
            return IntStream.range(0, bits).map(i -> message.get(i) ? 1 : 0).iterator()::nextInt;
        }

        @Override
        public Decoder decoder() {
            StringBuilder text = new StringBuilder();
            return new Decoder() {
                @Override
                public void accept(float[] probabilities, int from) {
                    text.append(probabilities[from + 1] > probabilities[from] ? '1' : '0');
                }

                @Override
                public Optional<Bits> message() {
                    return Optional.of(Bits.parse(text));
                }
            };
        }

        @Override
        public String identity() {
            return "uncoded";
        }
    }

    @Test
    void joinsCodesOfOnesOwnOverSeveralStages() {
        Codebook still = Codebook.silent(List.of(0));
        Protocol protocol = join(
                Channels.rps(),
                new Stage(new BlindCode(MIRROR, MIRROR), new Lengths(7, 4)),
                new Stage(new BlindCode(still, still), new Lengths(0, 0)),
                new Stage(new BlindCode(MIRROR, MIRROR), new Lengths(0, 3)));
        Duel duel = Duel.checked(Channels.rps(), protocol, Messages.random(7, 1), Messages.random(7, 2));
        assertThat(protocol.guarantee()).hasValue(duel.rounds()).hasValue(2 * 7 + 1 + 2 * 3);
    }

    /** One block leads by one at most, so only its repetition shows the fault. */
    @Test
    void refusesAnInnerCodeThatIsNotSafeWhenRepeated() {
        Codebook bare = new Codebook(3, List.of(List.of(0), List.of(1), List.of(2)));
        BlindCode code = new BlindCode(bare, bare);
        assertThat(join(Channels.rps(), new Stage(code, new Lengths(1, 1))).guarantee())
                .hasValue(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> join(Channels.rps(), new Stage(code, new Lengths(2, 2))))
                .withMessageContainingAll("not safe", "-leads");
        Stage once = new Stage(code, new Lengths(1, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> join(Channels.rps(), once, once))
                .withMessageContaining("not safe");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 0.1, 0.5})
    void aBareBitHasTheFiguresOfTheBinarySymmetricChannel(double noise) {
        DigitChannel bit = new Codebook(2, List.of(List.of(0, 1), List.of(1, 1)))
                .through(new SymmetricNoise(noise).link(Side.A, 2));
        assertThat(bit.equivocation()).isCloseTo(-noise * log2(noise) - (1 - noise) * log2(1 - noise), within(1e-12));
        assertThat(bit.variance())
                .isCloseTo(noise * (1 - noise) * Math.pow(log2((1 - noise) / noise), 2), within(1e-12));
        assertThat(bit.bhattacharyya()).isCloseTo(2 * Math.sqrt(noise * (1 - noise)), within(1e-12));
    }

    @Test
    void tellsApartBlocksThatDifferOnlyBeyondWhatATableHolds() {
        List<Integer> ones = List.of(1, 1, 1, 1, 1, 1, 1, 1);
        Codebook late =
                new Codebook(3, List.of(List.of(0, 0, 0, 0, 0, 0, 0, 0), List.of(0, 0, 0, 0, 0, 0, 0, 1), ones));
        assertThat(late.through(SymmetricNoise.NONE.link(Side.A, 3)).equivocation())
                .isLessThan(1e-4);
    }

    @Test
    void refusesMalformedCodes() {
        List<Integer> block = List.of(0);
        assertThatIllegalArgumentException().isThrownBy(() -> new Codebook(2, MIRROR.blocks()));
        assertThatIllegalArgumentException().isThrownBy(() -> new Codebook(2, List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> new Codebook(2, List.of(block, block)));
        assertThatIllegalArgumentException().isThrownBy(() -> new Codebook(2, List.of(block, List.of(0, 1))));
        assertThatIllegalArgumentException().isThrownBy(() -> new BlindCode(MIRROR, Codebook.silent(block)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Stage(new BlindCode(MIRROR, Codebook.silent(List.of(0, 0))), new Lengths(1, 1)));
    }

    private static Protocol join(Channel channel, Stage... stages) {
        return Concatenation.of(channel, SymmetricNoise.NONE, List.of(stages), (bits, digits) -> new Uncoded(bits));
    }

    private static double log2(double x) {
        return Math.log(x) / Math.log(2);
    }
}
