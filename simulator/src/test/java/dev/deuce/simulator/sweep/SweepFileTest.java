package dev.deuce.simulator.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepFileTest {
    @TempDir
    Path folder;

    @Test
    void aFileAsPeopleTypeItGivesTheTableOfACleanOne() throws Exception {
        Sweeps.run(Sweeps.read(folder, """
                {"channels": ["rps:lead=3,symbols=5", "rps"], "codings": ["arithmetic"], "bits": ["10:10", "50:25"],
                 "inputs": ["zeros"], "noise": [0.0001], "seed": 10000, "precision": 0.5, "maxTrials": 20}
                """), folder.resolve("clean"), 1);
        Sweeps.run(Sweeps.read(folder, """
                format: 1
                channels: [rps:lead=3,symbols=5, rps, rps: lead=2, "rps:symbols=5, lead=3"]
                codings: Arithmetic
                bits: [1e1, 50:25, 10.0, 50: 25]
                inputs: ZEROS
                noise: [1e-4, .0001]
                plugins:
                target: NULL
                description: As typed.
                x-seed: &seed 10_000
                <<: {seed: *seed}
                precision: 5E-1
                trials: 2e1
                """), folder.resolve("typed"), 1);

        assertThat(Sweeps.column(folder.resolve("typed"), "bitsB")).containsExactly("10", "25", "10", "25");
        assertThat(Sweeps.table(folder.resolve("typed"))).isEqualTo(Sweeps.table(folder.resolve("clean")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            trails: 5                  | :4:1: unknown key 'trails'; did you mean 'trials'?
            codings: [naive, tenary]   | :4:18: unknown coding 'tenary'; did you mean 'ternary'?
            codings: naive, ternary    | several values go in brackets
            codings: [naive:depth=3]   | :4:11: naive has no parameter 'depth'
            codings: []                | 'codings' needs at least one value
            channels: [rps, lead=3]    | :4:17: unknown channel
            channels: [rps:lead=0]     | lead must be from 1
            bits: [10,000]             | a comma separates values
            bits: [1.5]                | in whole numbers from 0
            bits: 1:2:3                | not '1:2:3'
            bits: 1e999999999          | in whole numbers
            noise: [0,01]              | a comma separates values
            noise: 2                   | the noise must be a probability from 0 to 1
            inputs: [zeroes]           | did you mean 'zeros'?
            trials: 10,000             | but is '10,000'
            trials:                    | give 'trials', or 'precision'
            precision: 0               | must be above 0
            maxTrials: 9               | 'maxTrials' is the cap of 'precision'
            minFailures: 0             | 'minFailures' must be a whole number from 1
            plugins: gone.jar          | gone.jar: no such file
            format: 2                  | reads only format 1
            """)
    void aMistakeIsNamedWithItsPlace(String line, String message) {
        String key = line.substring(0, line.indexOf(':'));
        String others = Stream.of("channels: rps", "codings: naive", "bits: 10", "trials: 5")
                .filter(other -> !other.startsWith(key) && !(key.equals("trails") && other.startsWith("trials")))
                .collect(Collectors.joining("\n", "", "\n"));

        assertThatIOException()
                .isThrownBy(() -> Sweeps.read(folder, others + line))
                .withMessageContainingAll("grid.yaml:", message);
    }

    @Test
    void aGridPastTheLimitIsRefused() {
        String many = IntStream.rangeClosed(1, 400).boxed().toList().toString();
        String yaml = "{channels: rps, codings: naive, trials: 1, bits: " + many + ", noise: "
                + many.replaceAll("\\d+", "$0e-3") + "}";

        assertThatIOException()
                .isThrownBy(() -> Sweeps.read(folder, yaml))
                .withMessageContaining("160000 cells; the limit is 100000");
    }
}
