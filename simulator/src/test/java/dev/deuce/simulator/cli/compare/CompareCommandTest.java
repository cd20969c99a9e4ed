package dev.deuce.simulator.cli.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.cli.FaultyCodings;
import dev.deuce.simulator.cli.Run;
import dev.deuce.simulator.results.SavedComparison;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompareCommandTest {
    private static JsonNode json(Run run) throws IOException {
        return new ObjectMapper().readTree(run.out());
    }

    private static Run compare(String options) {
        return Run.of(("compare " + options).split(" "));
    }

    @Test
    void naiveTakesOneAndAHalfRoundsABit() throws IOException {
        JsonNode json = json(compare("--codings naive --trials 200 --format json"));
        JsonNode naive = json.at("/results/0");
        // Each of 10,000 bits costs one round or two, evenly: the sd is 50, and that of the mean 3.5.
        assertThat(naive.get("mean").asDouble()).isCloseTo(15_000, within(15.0));
        assertThat(naive.get("sd").asDouble()).isCloseTo(50, within(10.0));
        assertThat(naive.get("overTarget").asInt()).isEqualTo(200);
        assertThat(naive.get("points").asInt()).isEqualTo(2);
        assertThat(json.at("/limit/meanRounds").asDouble()).isCloseTo(4853.17, within(0.01));
        assertThat(json.get("format").asInt()).isEqualTo(1);
    }

    @Test
    void theBoundIsRoundedDown() {
        // The bound is 4853.17 rounds for 10,000 bits.
        assertThat(compare("--trials 1").out()).containsPattern("proved lower bound +4853.17 +0.48531");
        // Here it is 3787.44 and more than half a hundredth.
        assertThat(compare("--trials 1 --channel rps:lead=3").out()).containsPattern("proved lower bound +3787.44 ");
    }

    @Test
    void aDistanceWithinTheErrorIsNoFigure() throws IOException {
        String options = "--codings ternary,guarded --trials 20";
        JsonNode guarded = json(compare(options + " --format json")).at("/results/1");

        assertThat(4853.17)
                .isBetween(
                        guarded.at("/meanCi/0").asDouble(),
                        guarded.at("/meanCi/1").asDouble());
        assertThat(compare(options).out())
                .containsPattern("(?m)^guarded .* within error$")
                .containsPattern("(?m)^ternary .* [34]\\d\\d\\.\\d\\d$");
    }

    @ParameterizedTest
    @CsvSource({"--bits 5000, true", "--bits 4999, false", "--channel rps:lead=3, false", "--bits 9 --target 5000, true"
    })
    void theDefaultTargetIsShownOnlyForTheContest(String setting, boolean shown, @TempDir Path folder)
            throws IOException {
        String options = "--codings arithmetic --trials 1 " + setting;
        Path file = Files.writeString(
                folder.resolve("saved.json"),
                compare(options + " --format json").out());

        assertThat(compare(options).out().contains(">5000")).isEqualTo(shown);
        assertThat(SavedComparison.read(file).get(0).showsTarget()).isEqualTo(shown);
        assertThat(file).content().contains("\"target\" : 5000", "\"overTarget\"");
    }

    @Test
    void threadsChangeNothing() {
        String options = "--bits 90:40 --trials 300 --inputs equal --format json --threads ";
        assertThat(compare(options + 5).out())
                .contains("histogram")
                .isEqualTo(compare(options + 1).out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "5000", "490000"})
    void theTableFitsAHundredColumns(String bits) {
        assertThat(compare("--trials 2 --bits " + bits).out().lines())
                .anyMatch(line -> line.startsWith("proved lower bound"))
                .allMatch(line -> line.length() <= 100);
    }

    @Test
    void whatCannotBeEstimatedIsNull() throws IOException {
        JsonNode one = json(compare("--trials 1 --bits 9 --inputs zeros --format json"))
                .at("/results/0");
        assertThat(List.of("sd", "meanCi", "points", "aboveLimit", "guarantee"))
                .allMatch(key -> one.get(key).isNull());
        JsonNode none = json(compare("--trials 5 --round-cap 3 --format json")).at("/results/0");
        assertThat(List.of("mean", "min", "max", "roundsPerBit"))
                .allMatch(key -> none.get(key).isNull());
        assertThat(none.get("points").intValue()).isZero();
        assertThat(none.at("/failuresByKind/round-cap").asInt()).isEqualTo(5);
    }

    @Test
    void faultyCodingsDoNotCostTheOthersTheirResults() throws IOException {
        Run run = FaultyCodings.run("compare", "--bits", "20", "--trials", "40", "--format", "json");
        assertThat(run.status()).isEqualTo(1);
        assertThat(json(run).at("/results/0/trials").asInt()).isEqualTo(40);
        assertThat(json(run).at("/results/1/guarantee").asInt()).isEqualTo(999);
        assertThat(json(run).at("/skipped/0/reason").asText()).isEqualTo("not today");
        assertThat(json(run).at("/errors/0/coding").asText()).isEqualTo("crashing");
        assertThat(FaultyCodings.run("compare", "--trials", "1", "--codings", "naive,picky")
                        .status())
                .isZero();
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @ValueSource(strings = {"--seed -4", "--inputs zeros", "--inputs equal --key 9", "--no-whitening --round-cap 70"})
    @Tag("slow")
    void thePrintedCommandRepeatsTheFailure(String options) throws IOException {
        String line = "compare --bits 30:20 --trials 40 --codings " + FaultyCodings.LOSSY + " " + options;
        List<String> lines = FaultyCodings.run(line.split(" ")).out().lines().toList();
        String failure = lines.get(lines.size() - 2).replaceFirst("  trial \\d+, ", "");
        String command = lines.get(lines.size() - 1).replace("./deuce", "printf '%s\\n'");
        Process shell = new ProcessBuilder("sh", "-c", command).start();
        String words = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        Run replay = FaultyCodings.run(words.lines().toArray(String[]::new));
        assertThat(replay.status()).isEqualTo(1);
        assertThat(replay.out()).contains("Failed, " + failure);
    }

    @Test
    void csvKeepsTextAsText() {
        Run run = FaultyCodings.run("compare", "--bits", "20", "--trials", "40", "--format", "csv");
        assertThat(run.out().lines()).hasSize(3).last().asString().startsWith("'" + FaultyCodings.LOSSY + ",40,");
        assertThat(run.err()).contains("Skipped picky", "./deuce exchange");
    }

    @ParameterizedTest
    @CsvSource({
        "--codings nope, arithmetic",
        "--bits -1, 1000000000",
        "--bits 99999999999, 1000000000",
        "--trials 0, trials",
        "--threads 0, threads",
        "--target -1, --target",
        "--round-cap -1, round cap",
        "--inputs text, --inputs",
        "--format xml, --format"
    })
    void badInputNamesItsCause(String options, String cause) {
        Run run = compare(options);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause).doesNotContain("\tat ");
    }
}
