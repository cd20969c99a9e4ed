package dev.deuce.simulator.cli.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class ShellSplitterTest {
    @Test
    void quotesAsAShellDoesAndExpandsNothing() {
        assertThat(ShellSplitter.split(" a\\ b  'c \"d\\' \"e\\\"\\f\"g '' $HOME * '|' "))
                .containsExactly("a b", "c \"d\\", "e\"\\fg", "", "$HOME", "*", "|");
    }

    @Test
    void refusesWhatOnlyAShellCouldDo() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShellSplitter.split("a 2>log"))
                .withMessageContaining("not run by a shell");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShellSplitter.split("a 'b"))
                .withMessageContaining("never closed");
    }
}
