package dev.deuce.simulator.contest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.core.coding.Bits;
import dev.deuce.simulator.io.files.OutputFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
        assertThatThrownBy(() -> OutputFile.checkWritable(folder)).hasMessageContaining("not a regular file");
        assertThatThrownBy(() -> OutputFile.checkWritable(folder.resolve("missing/test")))
                .hasMessageContaining("no folder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3 1\n011\n100\n", "\uFEFF3\t1 \r\n\r\n 011\u00A0\r\n100", "3\r1\r011 100\r\r"})
    void readsAFileHoweverItIsSpaced(String text) throws IOException {
        assertThat(read(text).cases()).containsExactly(CASE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    ""               | t:1:1: the input ended before the length n
                    5001 1           | t:1:1: the length n is a whole number from 1 to 5000, not '5001'
                    3 6              | t:1:3: the number of cases t is a whole number from 1 to 5, not '6'
                    3 1//011/10      | t:4:1: B's string of case 1 has length 2, but n is 3
                    3 1/021/100      | t:2:1: A's string of case 1: a bit string has only 0 and 1, but position 2 holds '2'
                    3 2/011/100/     | t:4:1: the input ended before A's string of case 2
                    3 1/011/100/ 111 | t:4:2: t is 1, but more follows the last case: '111'
                    """)
    void namesTheLineOfAMistake(String lines, String message) {
        assertThatIOException().isThrownBy(() -> read(lines.replace('/', '\n'))).withMessage(message);
    }

    private static TestFile read(String text) throws IOException {
        return TestFile.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "t");
    }
}
