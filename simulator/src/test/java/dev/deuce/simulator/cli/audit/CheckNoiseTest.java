package dev.deuce.simulator.cli.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.core.coding.Coding;
import dev.deuce.simulator.audit.conformance.Mirror;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckNoiseTest {
    @TempDir
    Path plugin;

    @BeforeEach
    void declareTheCodings() throws IOException {
        Files.write(
                Files.createDirectories(plugin.resolve("META-INF/services")).resolve(Coding.class.getName()),
                Stream.of(Mirror.class, Mirror.Careful.class, Mirror.GivesUp.class, Mirror.Crashes.class)
                        .map(Class::getName)
                        .toList());
    }

    /** No coding here hangs, so the timeout is one that even a slow machine does not reach. */
    private Run run(String input, String line) {
        Stream<String> words = Stream.of(line.split(" ")).map(word -> word.equals("''") ? "" : word);
        Stream<String> loading = Stream.of("--plugin", plugin.toString(), "--plugin-timeout=600");
        return Run.withInput(input, Stream.concat(words, loading).toArray(String[]::new));
    }

    private JsonNode json(String line) throws IOException {
        return new ObjectMapper().readTree(run("", line + " --format json").out());
    }

    @ParameterizedTest
    @CsvSource({"arithmetic, 0.2, safety finishing", "arithmetic, 0:0.3, safety finishing", "givesup, 0.05, finishing"})
    void theReplayRepeatsEveryCounterexample(String coding, String noise, String rules) throws IOException {
        assertReplays(json("check --key 9 --seed 4 --bits 4:2 --coding " + coding + " --noise " + noise), rules);
    }

    /** The suite plays 9 bits and 16, but nothing between. */
    @Test
    void aCounterexampleIsShrunkToTheTwelveBitsThatTheFaultNeeds() throws IOException {
        JsonNode report = json("check --coding crashes --bits 16:1 --noise 0.5");

        assertReplays(report, "no-errors");
        assertThat(report.findValue("replay").asText()).contains(" --a 000000000000 --b '' ");
    }

    private void assertReplays(JsonNode report, String rules) throws IOException {
        List<JsonNode> found = report.findValues("counterexample").stream()
                .filter(JsonNode::isObject)
                .toList();

        assertThat(report.get("passed").asBoolean(true)).isFalse();
        assertThat(found).map(one -> one.get("rule").asText()).containsExactly(rules.split(" "));
        for (JsonNode one : found) {
            String line = one.get("replay").asText().replaceFirst("./deuce exchange .* --coding", "exchange --coding");
            JsonNode replay = json(line);
            assertThat(replay.get("moves")).isEqualTo(one.get("moves"));
            assertThat(replay.get("misheard")).isNotEmpty();
            assertThat(one.get("message").asText())
                    .startsWith("under noise, ")
                    .endsWith(replay.at("/failure/message").asText("it was delivered"));
            assertThat(json(line.replaceFirst(" --noise .*", "")).get("failure").isNull())
                    .isTrue();
        }
    }

    @Test
    void wrongAndUndecodedMessagesAreCountedAndPass() throws IOException {
        JsonNode trusting = json("check --coding mirror --bits 2 --noise 1");
        JsonNode careful = json("check --coding careful --bits 2 --noise 1");
        long exchanges = trusting.at("/underNoise/exchanges").asLong();
        long wrong = careful.at("/underNoise/wrongMessages").asLong();
        long undecoded = careful.at("/underNoise/undecoded").asLong();

        assertThat(List.of(trusting, careful))
                .allMatch(report -> report.get("passed").asBoolean());
        assertThat(trusting.at("/underNoise/undecoded").asLong(-1)).isZero();
        assertThat(trusting.at("/underNoise/wrongMessages").asLong()).isBetween(exchanges / 2, exchanges);
        assertThat(undecoded).isGreaterThan(wrong).isEqualTo(exchanges - wrong);
        assertThat(run("", "check --coding careful --bits 2 --noise 1").out())
                .contains(wrong + " delivered a wrong message and " + undecoded + " could not be decoded");
    }

    @Test
    void noNoiseChangesNothingAndTooLittleIsAdmitted() {
        Run plain = run("", "check --coding arithmetic --bits 2");

        assertThat(run("", "check --coding arithmetic --bits 2 --noise 0:0")).isEqualTo(plain);
        assertThat(plain.out()).contains("passed").doesNotContain("noise", "misheard");
        assertThat(run("", "check --coding arithmetic --bits 2 --noise 1e-12").out())
                .containsPattern("safety .* not tested under noise");
    }

    @Test
    void aPlugInThatCannotDecodeIsReportedCleanly() {
        Run exchange = run("", "exchange --coding careful --a 10110 --b 01101 --noise 0:0.5");
        Run play = run("Algosia\n1 1\n0\nP\nK\n", "play --coding careful --no-whitening");

        assertThat(exchange.status()).isEqualTo(1);
        assertThat(exchange.out()).contains("Failed, detected-mismatch: side A reports that the copies differ");
        assertThat(play.status())
                .isEqualTo(
                        run("Algosia\n1 1\n0\nP\nK\n", "play --coding givesup").status());
        assertThat(play.out()).isEqualTo("P\nP\n");
        assertThat(play.err()).contains("case 1, round 2: the copies differ").hasLineCount(1);
    }
}
