package dev.deuce.codings.store.sequences;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SequenceWriterTest {
    @Test
    void theFileNamePicksTheFormat() throws IOException {
        assertThat(written("pool.FA", "ACGT")).isEqualTo(">a\nACGT\n");
        assertThat(written("pool.csv", "ACGT")).isEqualTo("Name,Sequence\na,ACGT\n");
        assertThat(written("pool.tsv", "ACGT")).isEqualTo("Name\tSequence\na\tACGT\n");
        assertThat(written("pool.csv.txt", "ACGT")).isEqualTo("ACGT\n");
    }

    @Test
    void noCellBeginsAsAFormula() throws IOException {
        assertThat(written("pool.csv", "=1+\"")).endsWith("a,\" =1+\"\"\"\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pool.csv", "pool.tsv", "pool.fasta", "pool.txt"})
    void awkwardSymbolsReadBack(String fileName) throws IOException {
        Random random = new Random(1);
        for (String alphabet : List.of("ACGT", "\",", ",;\"=+-#'53", "01")) {
            StringWriter file = new StringWriter();
            SequenceWriter writer = SequenceWriter.forFile(fileName, file);
            List<String> expected = new ArrayList<>();
            for (int i = 0; i < 100; i++) {
                StringBuilder symbols = new StringBuilder();
                random.ints(i == 0 ? 300_000 : 12, 0, alphabet.length())
                        .forEach(at -> symbols.append(alphabet.charAt(at)));
                if (i % 2 == 0) {
                    writer.begin("s" + i);
                    writer.append(symbols, 0, 5).append(symbols, 5, symbols.length());
                    writer.end();
                } else {
                    writer.write("s" + i, symbols.toString());
                }
                expected.add((fileName.endsWith("txt") ? "" : "s" + i + "=") + symbols);
            }

            assertThat(ReadBack.of(file.toString(), alphabet).equals(new ReadBack(expected, List.of())))
                    .as(alphabet)
                    .isTrue();
        }
    }

    private static String written(String fileName, String symbols) throws IOException {
        StringWriter file = new StringWriter();
        SequenceWriter.forFile(fileName, file).write("a", symbols);
        return file.toString();
    }
}
