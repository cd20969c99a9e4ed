package dev.deuce.core.coding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.deuce.core.channel.Channels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LengthsTest {
    @ParameterizedTest
    @CsvSource({
        "5000, 5000, 5000",
        "7:0, 7, 0",
        "' 7 : 3 ', 7, 3",
        "1e4:10_000, 10000, 10000",
        "2.5e3, 2500, 2500",
        "1000000000:007, 1000000000, 7"
    })
    void readsOneNumberOrTwo(String text, int a, int b) {
        assertThat(Lengths.parse(text)).isEqualTo(new Lengths(a, b));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", ":", "5:", "1:2:3", "-1", "1.5", "1..", "1000000001", "4294967297", "1e999999999", "_1", "x"
            })
    void refusesAnythingElseAndQuotesIt(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Lengths.parse(text))
                .withMessageContainingAll("N or NA:NB", "'" + text + "'");
    }

    @Test
    void aSingleNumberGivesNothingToASideWithOneMove() {
        assertThat(Lengths.parse("9", Channels.rll(1))).isEqualTo(new Lengths(9, 0));
        assertThat(Lengths.parse("9:9", Channels.rll(1))).isEqualTo(new Lengths(9, 9));
        assertThat(Lengths.parse("9", Channels.rps())).isEqualTo(new Lengths(9, 9));
    }
}
