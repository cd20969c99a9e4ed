package dev.deuce.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.codings.Codings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Set;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DeuceCommandTest {
    static Set<String> commands() {
        return new DeuceCommand(InputStream.nullInputStream(), OutputStream.nullOutputStream(), Codings::installed)
                .parser()
                .getSubcommands()
                .keySet();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void helpHasAnExampleOfItsOwn(String command) {
        assertThat(Run.of(command, "--help").out()).containsPattern("(?s)Example.*deuce " + command);
    }

    @Test
    void codingsListsEveryCodingWithItsDescriptionInEachForm() throws IOException {
        Codings installed = Codings.installed();
        List<List<String>> expected = installed.names().stream()
                .map(name -> List.of(name, installed.description(name)))
                .toList();

        assertThat(Run.of("codings").out().lines().map(line -> List.of(line.split(" +", 2))))
                .isEqualTo(expected);
        assertThat(new ObjectMapper()
                        .readTree(Run.of("codings", "--format", "json").out())
                        .get("codings"))
                .map(coding -> List.of(
                        coding.get("name").asText(), coding.get("description").asText()))
                .isEqualTo(expected);
        CSVFormat withHeader = CSVFormat.DEFAULT.builder().setHeader().get();
        assertThat(CSVParser.parse(Run.of("codings", "--format", "csv").out(), withHeader)
                        .getRecords())
                .map(row -> List.of(row.get("name"), row.get("description")))
                .isEqualTo(expected);
    }

    @Test
    void lostOutputIsNoSuccess() {
        PrintWriter closed = new PrintWriter(java.io.Writer.nullWriter());
        closed.close();
        assertThat(Main.run(
                        InputStream.nullInputStream(),
                        OutputStream.nullOutputStream(),
                        closed,
                        new PrintWriter(java.io.Writer.nullWriter()),
                        "codings"))
                .isEqualTo(2);
    }
}
