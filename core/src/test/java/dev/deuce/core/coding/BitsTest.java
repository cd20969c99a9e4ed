package dev.deuce.core.coding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BitsTest {
    @Test
    void numbersAreWrittenWithLeadingZeros() {
        assertThat(Bits.ofNumber(5, 6)).hasToString("000101");
        assertThat(Bits.ofNumber(-1, 64)).hasToString("1".repeat(64));
        assertThat(Bits.ofNumber(0, 0)).isEqualTo(Bits.zeros(0));
        assertThatIllegalArgumentException().isThrownBy(() -> Bits.ofNumber(8, 3));
        assertThatIllegalArgumentException().isThrownBy(() -> Bits.ofNumber(0, 65));
    }

    @Test
    void bitsPastTheLengthDoNotShow() {
        Bits bits = Bits.generate(3, () -> -1L);
        assertThat(bits).isEqualTo(Bits.parse("111"));
        assertThat(bits.toBytes()).containsExactly(0xE0);
        assertThatThrownBy(() -> bits.get(3)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> bits.number(1, 3)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> Bits.zeros(100).number(0, 65)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aStrayCharacterIsNamedWithItsPosition() {
        assertThatThrownBy(() -> Bits.parse("0120")).hasMessageContaining("position 3 holds '2'");
        assertThatThrownBy(() -> Bits.parse("0\t")).hasMessageContaining("position 2 holds U+0009");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, Bits.MAX_LENGTH + 1})
    void anAbsurdLengthIsRefusedWithTheLimit(int length) {
        String limit = Integer.toString(Bits.MAX_LENGTH);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bits.zeros(length))
                .withMessageContaining(limit);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Lengths(length, 0))
                .withMessageContaining(limit);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Lengths(0, length))
                .withMessageContaining(limit);
    }
}
