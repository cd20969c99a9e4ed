package dev.deuce.core.coding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.deuce.testkit.Messages;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

class BitsProperties {
    @Property(tries = 200)
    void agreesWithItsText(@ForAll @Chars({'0', '1'}) @StringLength(max = 200) String text) {
        Bits bits = Bits.parse(text);
        assertThat(bits).hasToString(text);
        assertThat(bits.length()).isEqualTo(text.length());
        String flipped = text.replace('0', 'x').replace('1', '0').replace('x', '1');
        assertThat(bits.complement()).isEqualTo(Bits.parse(flipped)).hasSameHashCodeAs(Bits.parse(flipped));
        assertThat(bits).isNotEqualTo(Bits.parse(text + "0"));
    }

    @Property(tries = 5)
    void everyWindowIsTheNumberThatItsTextSpells(@ForAll long seed) {
        Bits bits = Messages.random(140, seed);
        String text = bits.toString();
        for (int from = 0; from <= 140; from++) {
            for (int count = 0; count <= Math.min(64, 140 - from); count++) {
                long expected = new BigInteger("0" + text.substring(from, from + count), 2).longValue();
                assertThat(bits.number(from, count)).isEqualTo(expected);
            }
        }
    }

    @Property(tries = 100)
    void bytesAreMostSignificantFirst(@ForAll @Size(max = 40) byte[] bytes) {
        Bits bits = Bits.ofBytes(bytes);
        assertThat(bits.length()).isEqualTo(8 * bytes.length);
        assertThat(Messages.value(bits)).isEqualTo(new BigInteger(1, bytes));
        assertThat(bits.toBytes()).isEqualTo(bytes);
    }

    @Property(tries = 100)
    void xorIsThatOfTheNumbers(@ForAll @IntRange(max = 200) int length, @ForAll long seed, @ForAll long other) {
        Bits bits = Messages.random(length, seed);
        assertThat(Messages.value(bits.xor(new Random(other)::nextLong)))
                .isEqualTo(Messages.value(bits).xor(Messages.value(Messages.random(length, other))));
    }

    @Property(tries = 5)
    void everySliceIsThatOfTheText(@ForAll long seed) {
        Bits bits = Messages.random(140, seed);
        String text = bits.toString();
        for (int from = 0; from <= 140; from++) {
            for (int to = from; to <= 140; to++) {
                assertThat(bits.slice(from, to)).isEqualTo(Bits.parse(text.substring(from, to)));
            }
        }
        assertThatIndexOutOfBoundsException().isThrownBy(() -> bits.slice(3, 141));
    }

    @Property(tries = 300)
    void joiningIsThatOfTheTexts(@ForAll @Size(max = 5) List<@IntRange(max = 130) Integer> lengths, @ForAll long seed) {
        Bits[] parts = lengths.stream()
                .map(length -> Messages.random(length, seed + length))
                .toArray(Bits[]::new);
        assertThat(Bits.join(parts))
                .isEqualTo(Bits.parse(Stream.of(parts).map(Bits::toString).collect(Collectors.joining())));
    }
}
