package dev.deuce.simulator.cli.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.core.channel.TableNoise;
import dev.deuce.simulator.cli.Run;
import dev.deuce.simulator.io.NoiseFile;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.sweep.Sweeps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Models of noise in each command that takes one. */
class NoiseModelCommandsTest {
    private static final String FADING = """
            signals: ["?"]
            states:
              good: {table: [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]], next: {good: 0.9, bad: 0.1}}
              bad: {table: [[0.2, 0.2, 0.2, 0.4], [0.2, 0.2, 0.2, 0.4], [0.2, 0.2, 0.2, 0.4]], next: {good: 0.1, bad: 0.9}}
            """;

    @TempDir
    Path folder;

    private static Run run(String line) {
        return Run.of(line.split(" "));
    }

    private static JsonNode json(String line) throws IOException {
        return new ObjectMapper().readTree(run(line + " --format json").out());
    }

    private Path fading() throws IOException {
        return Files.writeString(folder.resolve("fading.yaml"), FADING);
    }

    @Test
    void aSavedComparisonHoldsItsModelAndRepeatsATrialWithoutTheFile() throws IOException {
        TableNoise model = NoiseFile.read(fading());
        JsonNode saved =
                json("compare --codings resilient:noise=0.01,ternary --bits 100 --trials 4 --noise " + fading());
        Files.delete(fading());
        JsonNode example = saved.at("/results/0/failureExamples/0");

        assertThat(saved.get("noise").asDouble()).isEqualTo(0.4);
        assertThat(saved.get("noiseModel").asText()).isEqualTo("fading");
        assertThat(saved.at("/skipped/0/reason").asText()).contains("the signal '?'");
        assertThat(SavedComparison.read(Files.writeString(folder.resolve("saved.json"), saved.toString()))
                        .get(0)
                        .settings()
                        .noise())
                .isEqualTo(model);
        assertThat(run(example.get("replay").asText().replace("./deuce ", "").replace("'", "") + " --trace")
                        .out())
                .contains(
                        "noise fading",
                        " heard ? instead of ",
                        example.get("message").asText());
    }

    /** A guess that knows nothing has half of its bits wrong. */
    @Test
    void theBitErrorRateCountsFailedTrialsAndIsNullWithoutGuesses() throws IOException {
        String compare = "compare --codings resilient:noise=0.01,ternary --bits 500 --trials 20 --noise ";
        JsonNode hopeless = json(compare + "0.6667");

        assertThat(hopeless.at("/results/0/bitErrorRate").asDouble()).isCloseTo(0.5, within(0.02));
        assertThat(hopeless.at("/results/0/wrongBits").asDouble() / 20_000)
                .isEqualTo(hopeless.at("/results/0/bitErrorRate").asDouble());
        assertThat(hopeless.at("/results/1/bitErrorRate").isNull()).isTrue();
        assertThat(json(compare + "0.001").at("/results/0/bitErrorRate").numberValue())
                .isEqualTo(0.0);
        assertThat(run(compare + "0.6667").out()).contains("bit error rate");
    }

    /** Half of the rounds are in a state that tells nothing. */
    @Test
    @Tag("slow")
    void theLimitsBoundATableByItsStatesAndAChannelWithoutMemoryByItsCapacity() throws IOException {
        JsonNode faded = json("limits --noise " + fading()).get("noisy");
        Path z = Files.writeString(folder.resolve("z.yaml"), "table: [[1, 0], [0.5, 0.5]]");
        Path wire = Files.writeString(folder.resolve("wire.yaml"), "{alphabet: '01', rules: []}");

        assertThat(faded.get("upperBound").asDouble()).isCloseTo(Math.log(3) / Math.log(2), within(1e-6));
        assertThat(faded.get("achievedRate").asDouble())
                .isBetween(0.5, faded.get("upperBound").asDouble());
        assertThat(faded.get("achievedRateError").asDouble()).isBetween(1e-6, 0.01);
        assertThat(json("limits --channel " + wire + " --noise " + z)
                        .at("/noisy/upperBound")
                        .asDouble())
                .as("the Z channel")
                .isCloseTo(Math.log(1.25) / Math.log(2), within(1e-6));
    }

    @Test
    void aTableForOtherMovesIsRefusedAndItsFileIsNeverOverwritten() throws IOException {
        for (String command : List.of("compare", "limits", "check", "exchange --trial 0")) {
            Run run = run(command + " --channel rps:symbols=5 --noise " + fading());
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("has rows for 3 moves, but side A has 5");
        }
        assertThat(run("compare --noise " + fading() + " --report " + fading()).err())
                .contains("would overwrite");
        assertThat(run("compare --noise missing.yaml").err()).contains("missing.yaml", "no such file");
    }

    @Test
    void aSweepTakesFormsAndFilesAndRunsACellAgainWhenItsFileChanges() throws IOException {
        Path grid = Files.writeString(folder.resolve("grid.yaml"), """
                {channels: rps, codings: "resilient:noise=0.01", bits: 20, trials: 3,
                 noise: [burst:rate=0.01,length=20, erasure:rate=0, 0.1, fading.yaml]}
                """);
        Path out = folder.resolve("out");
        String sweep = "sweep " + grid + " --out " + out;
        fading();

        assertThat(run(sweep).out()).contains("4 run");
        assertThat(Sweeps.column(out, "noiseModel"))
                .containsExactly("burst:rate=0.01,length=20", "erasure:rate=0", "", "fading");
        assertThat(Sweeps.column(out, "bitErrorRate")).doesNotContain("");
        Files.writeString(fading(), FADING.replace("good: 0.9, bad: 0.1", "good: 0.8, bad: 0.2"));
        assertThat(run(sweep).out()).contains("1 run, 3 saved before");
    }
}
