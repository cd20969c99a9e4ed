package dev.deuce.simulator.io.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "UTF-8, false", "UTF-8, true", "UTF-16LE, false", "UTF-16LE, true",
        "UTF-16BE, false", "UTF-16BE, true", "UTF-32LE, true", "UTF-32BE, true",
        "UTF-32LE, false", "UTF-32BE, false"
    })
    void encodingsAndLineEndsMakeNoDifference(String charset, boolean marked) throws IOException {
        String text = "#一: [камень, 🙂]\nb: é\n";
        for (String end : List.of("\n", "\r\n", "\r")) {
            String saved = (marked ? "\uFEFF" : "") + text.replace("\n", end);
            assertThat(read(saved.getBytes(Charset.forName(charset)), 200)).isEqualTo(text);
        }
    }

    @Test
    void undecodableBytesAreRefusedWithTheirPlace() {
        assertThatThrownBy(() -> read("a\r\ncafé x".getBytes(StandardCharsets.ISO_8859_1), 99))
                .hasMessageStartingWith("in:2:4: the byte 0xE9 is not valid UTF-8");
        assertThatThrownBy(() -> read(new byte[] {'a', 0, 'b', 0, 'c'}, 99))
                .hasMessageStartingWith("in:1:3: the byte 0x63 is not valid UTF-16LE");
        assertThatThrownBy(() -> read(new byte[] {0, 0, 1, 0}, 99)).hasMessageContaining("not a text file");
    }

    @Test
    void theSizeLimitIsExact() throws IOException {
        byte[] bytes = {'a', 'b', 'c'};

        assertThat(read(bytes, 3)).isEqualTo("abc");
        assertThatThrownBy(() -> read(bytes, 2)).hasMessage("in: is larger than the limit of 2 bytes");
    }

    @Test
    void whatIsNoFileIsNamed() {
        assertThatThrownBy(() -> TextFile.read(folder, 9)).hasMessage(folder + ": is a directory, not a file");
        assertThatThrownBy(() -> TextFile.read(folder.resolve("x"), 9)).hasMessageEndingWith("x: no such file");
    }

    private static String read(byte[] bytes, int limit) throws IOException {
        return TextFile.read(new ByteArrayInputStream(bytes), "in", limit);
    }
}
