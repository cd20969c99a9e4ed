package dev.deuce.simulator.cli.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConstraintFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"dna-window10.yaml, 1.8113857", "dc-free-2-10.yaml, 0.5263874"})
    void theExamplesHaveTheirCapacities(String name, double capacity) throws IOException {
        JsonNode limits =
                limits(Jvm.ROOT.resolve("docs/constraints").resolve(name).toString());

        assertThat(limits.get("capacity").asDouble()).isCloseTo(capacity, within(1e-7));
        assertThat(limits.get("certified").booleanValue()).isTrue();
    }

    @Test
    void aConstraintTooLargeForAChannelHasACapacityAndNothingElse() throws IOException {
        String spec = "dna:run=3,window=15,gc=40-60";
        JsonNode limits = limits(spec);

        assertThat(limits.get("states").asInt()).isGreaterThan(4096);
        assertThat(limits.get("certified").booleanValue()).isTrue();
        assertThat(Run.of("compare", "--channel", spec).err()).contains("4096");
    }

    @Test
    void aStricterRuleMakesTheCapacityOnlyAchievable() throws IOException {
        String spec = "dna:run=3,window=50,gc=40-60";

        assertThat(limits(spec).get("capacity").asDouble()).isGreaterThan(1.93);
        assertThat(limits(spec).get("certified").booleanValue()).isFalse();
        assertThat(Run.of("limits", "--channel", spec).out()).contains("ONLY ACHIEVABLE", "runningSum");
    }

    @ParameterizedTest
    @CsvSource({"shortestRun: 3, 0", "shortestRun: 2, 5"})
    void rulesThatLeaveNoChoiceHaveCapacityZero(String rule, int states) throws IOException {
        String file = fileWith(rule);
        JsonNode limits = limits(file);

        assertThat(limits.get("capacity").asDouble()).isZero();
        assertThat(limits.get("certified").booleanValue()).isTrue();
        assertThat(limits.get("states").asInt()).isEqualTo(states);
        assertThat(Run.withInput("x", "encode", "-", "--channel", file, "--out", "-")
                        .status())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    longestRun: 0                                         | rules.yaml:4:5: longestRun must be at least 1
                    longestrun: 3                                         | rules.yaml:4:5: unknown key 'longestrun'; did you mean
                    forbid: [AG]                                          | rules.yaml:4:5: 'G' is not in the alphabet
                    {window: 4, count: [A]}                               | rules.yaml:4:5: a window needs 'atLeast'
                    {window: 4, count: [A], atLeast: 3, atMost: 2}        | rules.yaml:4:5: atMost
                    {longestRun: 3, shortestRun: 2}                       | rules.yaml:4:5: this rule has both
                    {runningSum: {A: 1}, between: [3]}                    | rules.yaml:4:35: 'between' needs
                    {runningSum: {A: 1, C: -1}, between: [-9000000, 9000000]} | relax or drop {runningSum
                    """)
    void aBadRuleIsNamed(String rule, String message) throws IOException {
        Run run = Run.of("limits", "--channel", fileWith(rule));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void aSmallConstraintIsAChannelOfSweepsAndReports() throws IOException {
        fileWith("forbid: [ACA]");
        Path sweep = Files.writeString(
                folder.resolve("sweep.yaml"),
                "channels: [rules.yaml, 'dna:run=3']\ncodings: [arithmetic]\nbits: 100\ntrials: 10\n");
        Path results = folder.resolve("results");
        Path report = folder.resolve("report.html");

        assertThat(Run.of("sweep", sweep.toString(), "--out", results.toString())
                        .status())
                .isZero();
        assertThat(Run.of("report", results.toString(), "--out", report.toString())
                        .status())
                .isZero();
        assertThat(report).content().contains("dna:run=3");
    }

    private String fileWith(String rule) throws IOException {
        String text = "alphabet: [A, C]\nrules:\n  - longestRun: 2\n  - " + rule + "\n";
        return Files.writeString(folder.resolve("rules.yaml"), text).toString();
    }

    private static JsonNode limits(String spec) throws IOException {
        return new ObjectMapper()
                .readTree(
                        Run.of("limits", "--channel", spec, "--format", "json").out());
    }
}
