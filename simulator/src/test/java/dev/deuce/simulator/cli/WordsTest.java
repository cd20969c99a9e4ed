package dev.deuce.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void quotesAsAShellDoesAndExpandsNothing() {
        assertThat(Words.split(" a\\ b  'c \"d\\' \"e\\\"\\f\"g '' $HOME * '|' "))
                .containsExactly("a b", "c \"d\\", "e\"\\fg", "", "$HOME", "*", "|");
    }

    @Test
    void refusesWhatOnlyAShellCouldDo() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Words.split("a 2>log"))
                .withMessageContaining("not run by a shell");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Words.split("a 'b"))
                .withMessageContaining("never closed");
    }
}
