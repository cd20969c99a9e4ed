package dev.deuce.simulator.io.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            plain      | plain
            =2+2       | '=2+2
            a;=2+2     | "a;=2+2"
            a\t@x      | "a\t@x"
            -a;"b"     | "'-a;""b\"""
            a;=2+2;b   | "a;'=2+2;b"
            a\t+1\t-1; | "a\t'+1\t'-1;"
            """)
    void noSeparatorMakesAFormulaOfText(String text, String written) throws IOException {
        StringBuilder out = new StringBuilder();
        new Csv(out, List.of("n", "text", "none")).add(Arrays.asList(-1, text, null));
        assertThat(out).hasToString("n,text,none\n-1," + written + ",\n");
    }
}
