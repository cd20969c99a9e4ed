package dev.deuce.simulator.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.core.coding.Bits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestFileTest {
    private static final TestFile.Case CASE = new TestFile.Case(Bits.parse("011"), Bits.parse("100"));

    @Test
    void replacesAnEarlierFileAndLeavesNothingElse(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("test"), "earlier");
        new TestFile(List.of(CASE, CASE)).write(file);
        assertThat(Files.readString(file)).isEqualTo("3 2\n011\n100\n011\n100\n");
        assertThat(folder.toFile().list()).containsExactly("test");
    }

    @Test
    void refusesCasesThatTheFormatCannotHold() {
        TestFile.Case shorter = new TestFile.Case(Bits.zeros(1), Bits.zeros(1));
        assertThatThrownBy(() -> new TestFile(List.of())).hasMessageContaining("1 to 5 cases");
        assertThatThrownBy(() -> new TestFile(Collections.nCopies(6, CASE))).hasMessageContaining("not 6");
        assertThatThrownBy(() -> new TestFile(List.of(CASE, shorter))).hasMessageContaining("same length");
        assertThatThrownBy(() -> new TestFile.Case(Bits.zeros(1), Bits.zeros(2)))
                .hasMessageContaining("not 1:2");
    }

    @Test
    void refusesAFolderAndAFileInAMissingOne(@TempDir Path folder) {
        assertThatThrownBy(() -> TestFile.checkWritable(folder)).hasMessageContaining("not a regular file");
        assertThatThrownBy(() -> TestFile.checkWritable(folder.resolve("missing/test")))
                .hasMessageContaining("no folder");
    }
}
