package dev.deuce.simulator.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.TableNoise;
import dev.deuce.simulator.io.document.NoiseSource;
import dev.deuce.simulator.results.saved.NoiseDescription;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NoiseFileTest {
    private static final double[][] Z = {{1, 0}, {0.25, 0.75}};

    @TempDir
    Path folder;

    private TableNoise read(String name, String text) throws IOException {
        return NoiseFile.read(Files.writeString(folder.resolve(name), text.replace('|', '\n')));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "table: [[1, 0], [0.25, 0.75]]",
                "[[1, 0], [.25, 75e-2]]",
                "table:|- [1, 0]|- [0.25, 0.75]|signals:",
                "states: {only: {table: [[1, 0], [0.25, 0.75]]}}",
                "{\"format\": 1, \"table\": [[1.0, 0.0], [0.25, 0.75]]}"
            })
    void oneStateMayBeWrittenInManyWays(String text) throws IOException {
        assertThat(read("z.yaml", text)).isEqualTo(TableNoise.of("z", Z));
    }

    @Test
    void statesKeepTheirOrder() throws IOException {
        TableNoise noise = read("any.yaml", """
                name: fading
                signals: ["?"]
                states:
                  good: {table: [[1, 0, 0], [0, 1, 0]], next: {good: 0.9, bad: 0.1}}
                  bad: {table: [[0, 0, 1], [0, 0, 1]], next: {good: 0.3, bad: 0.7}}
                """);

        assertThat(noise.states()).map(TableNoise.State::name).containsExactly("good", "bad");
        assertThat(noise.link(Side.A, 2).misheard()).isCloseTo(0.25, within(1e-9));
        assertThat(NoiseSource.of(NoiseDescription.of(noise).option().orElseThrow(), folder)
                        .model())
                .isEqualTo(noise);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "table:|- [1, 0]|- [0.2, 0.7]; 3; row 2 sums to 0.9, not 1",
                "table:|- [1, 0, 0]|- [0, 1]; 2; row 1 needs 2 chances",
                "signals: [x]|table:|- [1, 0]|- [0, 1]; 3; and 1 signal, but has 2",
                "table:|- [99, 1]|- [0, 1]; 2; a chance must be a number from 0 to 1",
                "tabel: []; 1; table",
                "name: x; 1; either 'states' or",
                "table: [[1]]; 1; a row for each move",
                "states:|  a:|    table: [[1, 0], [0, 1]]|    next: {b: 1}; 4; names 'b', but the states are a",
                "states:|  a:|    table: [[1, 0], [0, 1]]|    next: {a: 0.5}; 4; sums to 0.5",
                "states:|  a: {table: [[1, 0], [0, 1]], next: {a: 1}}|  b: {table: [[1]], next: {a: 1}}; 3; the first state's has 2",
                "format: 2|table: []; 1; reads only format 1"
            })
    void aFaultGetsFileLineAndCause(String text, int line, String cause) {
        assertThatIOException()
                .isThrownBy(() -> read("bad.yaml", text))
                .withMessageContainingAll("bad.yaml:" + line + ":", cause);
    }
}
