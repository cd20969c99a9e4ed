package dev.deuce.simulator.cli.audit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.core.coding.Coding;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.audit.conformance.Broken;
import dev.deuce.simulator.audit.conformance.Plain;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
    @TempDir
    Path folder;

    /** Declares a class of the tests in a folder whose name needs quoting. */
    private String plugin(Class<?> type) throws IOException {
        Path plugin = folder.resolve("my plugin");
        Path services = Files.createDirectories(plugin.resolve("META-INF/services"));
        Files.writeString(services.resolve(Coding.class.getName()), type.getName());
        return plugin.toString();
    }

    private static JsonNode check(JsonNode report, String name) {
        return report.get("checks").findParents("name").stream()
                .filter(check -> check.get("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aSoundCodingPassesOnAOneSidedChannel() {
        Run run = check("--channel", "rll:d=1,k=3", "--bits", "20", "--seed", "7", "--key", "5");

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .startsWith("arithmetic on rll:d=1,k=3, up to 20:0 bits, seed 7, whitening key 5")
                .containsPattern("exhaustive +passed +2046\\R")
                .containsPattern("guarantee +skipped +0 +the protocol states no guarantee")
                .contains("arithmetic passed; skipped guarantee, unequal");
    }

    @Test
    void theReplayCommandRepeatsAFailure() throws IOException {
        String plugin = plugin(Broken.IgnoresTheLead.class);
        Run run = check("--plugin", plugin, "--coding", "ignoresthelead", "--key", "9", "--format", "json");

        assertThat(run.status()).isEqualTo(1);
        JsonNode report = new ObjectMapper().readTree(run.out());
        assertThat(report.get("passed").asBoolean(true)).isFalse();
        JsonNode found = check(report, "safety").get("counterexample");
        Stream<String> words = Pattern.compile("'([^']*)'|\\S+")
                .matcher(found.get("replay").asText())
                .results()
                .map(word -> word.group(1) == null ? word.group() : word.group(1));
        Run replay = Run.of(
                Stream.concat(words.skip(1), Stream.of("--format", "json")).toArray(String[]::new));
        assertThat(replay.status()).isEqualTo(1);
        assertThat(replay.out()).contains(found.get("message").asText());
        assertThat(new ObjectMapper().readTree(replay.out()).get("moves")).isEqualTo(found.get("moves"));
    }

    @Test
    void theManualShowsWhatAFailurePrints() throws IOException {
        String plugin = plugin(Broken.IgnoresTheLead.class);
        Run run = check("--plugin", plugin, "--coding", "ignoresthelead", "--no-whitening", "--bits", "9");

        String shown = run.out()
                .substring(run.out().indexOf("safety: "))
                .replace("'" + plugin + "'", "mine.jar")
                .replace("ignoresthelead", "mine");
        assertThat(Files.readAllLines(Jvm.ROOT.resolve("docs/own-coding.md")))
                .containsSequence(shown.lines().toList());
    }

    @Test
    void theSidesOfAJarShareNoStaticField() throws IOException {
        Path source = Files.writeString(folder.resolve("Cheat.java"), """
                import dev.deuce.core.channel.*;
                import dev.deuce.core.coding.*;
                public class Cheat implements Coding, Protocol {
                    static final Bits[] SENT = {Bits.zeros(0), Bits.zeros(0)};
                    public String name() { return "cheat"; }
                    public String fingerprint() { return "0"; }
                    public Protocol prepare(Channel channel, Lengths lengths) { return this; }
                    public Player player(Side side, Bits message) {
                        SENT[side.ordinal()] = message;
                        return new Player() {
                            public int move() { return 0; }
                            public void observe(int move) {}
                            public boolean done() { return true; }
                            public Bits received() { return SENT[side.peer().ordinal()]; }
                        };
                    }
                }
                """);
        String plugin = plugin(Plain.class);
        Files.writeString(Path.of(plugin, "META-INF/services", Coding.class.getName()), "Cheat");
        String[] javac = {"-proc:none", "-cp", Jvm.CLASS_PATH, "-d", plugin, source.toString()};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac))
                .isZero();

        Run run = check("--plugin", plugin, "--coding", "cheat", "--bits", "9", "--format", "csv");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .startsWith("coding,name,status,cases,detail,a,b,replay\n")
                .containsPattern("cheat,isolation,failed,\\d+,\"the exchange works only if both sides share");
    }

    @Test
    void aCodingThatCannotBeMadeFails() throws IOException {
        Run run = check("--plugin", plugin(Broken.ThrowsInConstructor.class), "--coding", "any");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).containsPattern("acceptance +FAILED.*no licence").doesNotContain("passed");
    }

    @ParameterizedTest
    @CsvSource({
        "--coding, nobody, unknown coding 'nobody'",
        "--coding, naive:depth=3, depth",
        "--plugin, missing.jar, missing.jar",
        "--bits, 0, from 1 to 2000000",
        "--bits, 1000001, from 1 to 2000000"
    })
    void badInputIsNamed(String option, String value, String cause) {
        Run run = check(option, value);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause);
    }

    /** No coding here hangs, so the timeout is one that even a slow machine does not reach. */
    private static Run check(String... options) {
        Stream<String> command = Stream.of("check", "--plugin-timeout=600");
        return Run.of(Stream.concat(command, Stream.of(options)).toArray(String[]::new));
    }
}
