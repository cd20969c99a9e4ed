package dev.deuce.simulator.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.DirectionalNoise;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.conformance.Mirror;
import dev.deuce.simulator.cli.Run;
import dev.deuce.simulator.experiment.Comparison;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.match.Disturbance;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import dev.deuce.simulator.sweep.Sweeps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Noise in two directions and an embedder's own, from the referee to the saved file. */
class NoiseModelsTest {
    private static final Settings SETTINGS = Settings.of(Channels.rps(), new Lengths(8, 8));
    private static final Noise ALWAYS_ONE = (sender, moves, random) -> move -> 1;

    @TempDir
    Path folder;

    private static List<Integer> heard(Noise noise, Side listener) {
        return IntStream.range(0, 200)
                .map(round -> 0)
                .map(SETTINGS.withNoise(noise).disturbance(3).hearing(Channels.rps(), listener))
                .boxed()
                .toList();
    }

    private static Outcome play(Coding coding, Noise noise) {
        return new Referee(Channels.rps())
                .withNoise(new Disturbance(noise, 1))
                .play(coding.prepare(Channels.rps(), new Lengths(1, 1)), Bits.zeros(1), Bits.zeros(1));
    }

    private static Results compare(Settings settings) throws InterruptedException {
        return new Comparison(settings, List.of(new Mirror()), 20).run(2);
    }

    private JsonNode saved(SavedComparison data) throws IOException {
        data.save(folder.resolve("saved.json"));
        return new ObjectMapper().readTree(folder.resolve("saved.json").toFile());
    }

    @Test
    void theFirstLevelIsForTheMovesOfA() {
        Noise noise = new DirectionalNoise(0.3, 0);

        assertThat(heard(noise, Side.B)).contains(1, 2).isEqualTo(heard(new SymmetricNoise(0.3), Side.B));
        assertThat(heard(noise, Side.A)).containsOnly(0);
        assertThat(Run.of("exchange", "--trial", "0", "--bits", "8", "--trace", "--noise", "1:0")
                        .out())
                .contains("noise 1:0", "noise: B heard")
                .doesNotContain("noise: A heard");
    }

    @Test
    void aSideThatCannotDecodeHidesNoWrongMessage() {
        assertThat(play(new Mirror.HalfCareful(), ALWAYS_ONE))
                .isInstanceOfSatisfying(
                        Outcome.Failed.class,
                        failed -> assertThat(failed.failure().kind()).isEqualTo(Failure.Kind.WRONG_MESSAGE));
    }

    @Test
    void aFaultOfTheNoiseIsNotBlamedOnAPlayer() {
        assertThatIllegalStateException()
                .isThrownBy(() -> play(new Mirror(), (sender, moves, random) -> move -> moves))
                .withMessageContaining("the noise failed");
    }

    @Test
    void bothLevelsAreSavedAndReplayed() throws Exception {
        Settings settings = SETTINGS.withNoise(new DirectionalNoise(0.5, 0));
        JsonNode json = saved(SavedComparison.of(compare(settings)));
        Path file = folder.resolve("saved.json");

        assertThat(List.of("noise", "noiseFromA", "noiseFromB"))
                .map(key -> json.get(key).numberValue())
                .containsExactly(0.25, 0.5, 0.0);
        assertThat(json.findValue("replay").asText()).endsWith(" --noise 0.5:0");
        assertThat(SavedComparison.read(file).get(0).settings().noise()).isEqualTo(settings.noise());
        Files.writeString(file, Files.readString(file).replaceFirst("(\"noise\" ?: ?)0.25", "$1 0"));
        assertThatIOException().isThrownBy(() -> SavedComparison.read(file)).withMessageContaining("mean");
    }

    @Test
    void aCustomNoiseIsSavedWithoutLevelsOrCommands() throws Exception {
        JsonNode json = saved(SavedComparison.of(compare(SETTINGS.withNoise(ALWAYS_ONE))));
        SavedComparison read =
                SavedComparison.read(folder.resolve("saved.json")).get(0);
        Path page = folder.resolve("page.html");

        assertThat(json.get("customNoise").asText()).isEqualTo("unnamed");
        assertThat(json.get("noise").isNull()).isTrue();
        assertThat(json.findValues("replay")).hasSize(3).allMatch(JsonNode::isNull);
        assertThat(saved(read)).isEqualTo(json);
        assertThatIllegalStateException()
                .isThrownBy(() -> compare(read.settings()))
                .withMessageContaining("only the name");
        assertThat(Run.of("report", folder.resolve("saved.json").toString(), "--out", page.toString())
                        .status())
                .isZero();
        assertThat(Files.readString(page)).contains("custom (unnamed)").doesNotContain("./deuce compare");
    }

    @Test
    void aSweepTellsTheDirectionsApartAndResumes() throws IOException {
        Path grid = Files.writeString(
                folder.resolve("grid.yaml"),
                "{channels: rps, codings: ternary, bits: 8, trials: 9, noise: [0.1, 0.1:0.1, 0.2:0, 0: 0.2, 0:0]}");
        Path out = folder.resolve("out");

        for (int run = 0; run < 2; run++) {
            assertThat(Run.of("sweep", grid.toString(), "--out", out.toString()).status())
                    .isZero();
            assertThat(Sweeps.column(out, "noiseFromA")).map(Double::valueOf).containsExactly(0.1, 0.2, 0.0, 0.0);
            assertThat(Sweeps.column(out, "noiseFromB")).map(Double::valueOf).containsExactly(0.1, 0.0, 0.2, 0.0);
        }
    }
}
