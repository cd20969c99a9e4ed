package dev.deuce.simulator.cli.options;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.codings.simple.Ternary;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.core.coding.Coding;
import dev.deuce.simulator.GrowingLimit;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.cli.Main;
import dev.deuce.simulator.cli.PluginJars;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class PluginOptionTest {
    private static final String MARKUP = "</script><img src=x onerror=alert(1)>";
    private static final String SMALL = "--bits=12";

    @TempDir
    static Path folder;

    private static PluginJars jars;

    @BeforeAll
    static void compile() throws IOException {
        String prepare = "public Protocol prepare(Channel channel, Lengths lengths) ";
        jars = new PluginJars(
                folder,
                Map.ofEntries(
                        entry("Good", ""),
                        entry("Twin", named("good")),
                        entry("Usurper", named("naive")),
                        entry("Comma", named("a,b")),
                        entry("Formula", named("=1+1")),
                        entry("Markup", named(MARKUP)),
                        entry("Nameless", "public String name() { return null; }"),
                        entry("Shy", "Shy() {}"),
                        entry("Stillborn", "public Stillborn() { sneak(new Exception(\"boom\")); }"),
                        entry("Static", "static int zero = Integer.parseInt(\"boom\");"),
                        entry("Dozy", "public String name() { return sleep(); }"),
                        entry("Tuned", "public Coding with(Spec spec) { spec.allowOnly(\"x\", \"y\"); return this; }"),
                        entry("Choosy", "public Coding with(Spec spec) { throw new Error(\"boom\"); }"),
                        entry("Early", prepare + "{ throw new IllegalArgumentException(\"boom\"); }"),
                        entry("Sneaky", "void asked(Situation now) { sneak(new java.io.IOException(\"boom\")); }"),
                        entry("Fatal", "void asked(Situation now) { throw new OutOfMemoryError(\"boom\"); }"),
                        entry("Stuck", prepare + "{ return sleep(); }"),
                        entry("Sleepy", "void asked(Situation now) { if (now.rounds() == 3) sleep(); }"),
                        entry(
                                "Napping",
                                "void asked(Situation now) { try { Thread.sleep(Long.MAX_VALUE); } catch (InterruptedException e) {} }"),
                        entry("Spinning", "void asked(Situation now) { while (true) {} }"),
                        entry("Chatty", "void asked(Situation now) { System.out.println(\"chatter\"); }")));
    }

    @Test
    void aJarGivenTwiceAddsItsCodingsOnce() throws IOException {
        Path jar = Path.of(jars.jar("Good"));
        Run run = compare("--plugin=" + jar, "--plugin=" + folder.resolve(".").resolve(jar.getFileName()));

        assertThat(run.status()).isZero();
        assertThat(json(run).findValuesAsText("coding")).containsOnlyOnce("good", "naive");
        assertThat(row(run, "good").get("histogram"))
                .isEqualTo(row(run, "ternary").get("histogram"));
    }

    @Test
    void aFolderAFatJarAndAnUntidyDeclarationAllLoad() throws IOException {
        Path classes = folder.resolve("classes");
        Files.createDirectories(classes.resolve(PluginJars.SERVICES).getParent());
        Files.writeString(classes.resolve(PluginJars.SERVICES), "\uFEFF# mine\r\n\r\n Good\t# this one\r\nGood\r\n");
        Map<String, byte[]> fat = new HashMap<>(Map.of("Good.class", jars.bytes("Good")));
        for (Class<?> type : List.of(Coding.class, SplitCoding.class, Ternary.class)) {
            try (InputStream in = type.getResourceAsStream(type.getSimpleName() + ".class")) {
                fat.put(type.getName().replace('.', '/') + ".class", in.readAllBytes());
            }
        }
        fat.put(PluginJars.SERVICES, (Ternary.class.getName() + "\nGood\n").getBytes(UTF_16));

        for (String path : List.of(classes.toString(), jars.jar(fat))) {
            Run run = Run.of("codings", "--plugin", path);
            assertThat(run.status()).as(run.err()).isZero();
            assertThat(run.out().lines()).last().asString().startsWith("good");
        }
    }

    @Test
    void aBrokenDeclarationCostsOnlyItsOwnCoding() throws IOException {
        byte[] lines = "no-name\nAbsent # café\nDamaged\nBase\norg.junit.jupiter.api.Test\nGood".getBytes(ISO_8859_1);
        String jar =
                jars.jar(Map.of(PluginJars.SERVICES, lines, "Damaged.class", lines, "Good.class", jars.bytes("Good")));

        JsonNode printed = json(compare("--plugin", jar, "--codings=good"));

        assertThat(printed.get("errors").findValuesAsText("coding"))
                .containsExactly("no-name", "Absent", "Damaged", "Base", "org.junit.jupiter.api.Test");
        assertThat(printed.get("results").findValuesAsText("coding")).containsExactly("good");
    }

    @Test
    void aModuleDescriptorAloneDeclaresACoding(@TempDir Path module) throws IOException {
        // A descriptor can be compiled only against modules, so the API is a stub here and the class comes later.
        Map<String, String> sources = Map.of(
                "module-info", "module mine { provides dev.deuce.core.coding.Coding with mine.Own; }",
                "Coding", "package dev.deuce.core.coding; public interface Coding {}",
                "Own", "package mine; public class Own implements dev.deuce.core.coding.Coding {}");
        List<String> words = new ArrayList<>(List.of("-proc:none", "-d", module.toString()));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            words.add(Files.writeString(module.resolve(source.getKey() + ".java"), source.getValue())
                    .toString());
        }
        PluginJars.tool("javac", words);
        Path own = Files.writeString(module.resolve("Own.java"), """
                package mine;
                import dev.deuce.core.coding.*;
                public class Own implements Coding {
                    public String name() { return "own"; }
                    public Protocol prepare(dev.deuce.core.channel.Channel channel, Lengths lengths) { return null; }
                }""");
        Path plain = Files.createDirectory(module.resolve("plain"));
        PluginJars.tool("javac", List.of("-proc:none", "-cp", Jvm.CLASS_PATH, "-d", plain.toString(), own.toString()));
        Files.copy(module.resolve("module-info.class"), plain.resolve("module-info.class"));

        assertThat(Run.of("codings", "--plugin", plain.toString()).out().lines())
                .last()
                .asString()
                .startsWith("own");
    }

    static Stream<Arguments> unusable() throws IOException {
        byte[] future = jars.bytes("Good");
        future[7] = 44 + 80;
        byte[] good = "Good".getBytes(UTF_8);
        return Stream.of(
                Arguments.of(folder.resolve("absent.jar").toString(), 2, "no such file"),
                Arguments.of(
                        Files.writeString(folder.resolve("text.jar"), "hello").toString(), 2, "not a jar"),
                Arguments.of(folder.resolve("Good.java").toString(), 2, "not a jar"),
                Arguments.of(jars.jar(), 2, "on a line of " + PluginJars.SERVICES),
                Arguments.of(jars.jar(Map.of("Good.class", jars.bytes("Good"))), 2, "without such a line: Good)"),
                Arguments.of(jars.jar(Map.of(PluginJars.SERVICES, good)), 2, "Good: the class is declared"),
                Arguments.of(
                        jars.jar(Map.of(PluginJars.SERVICES, good, "Good.class", future)),
                        2,
                        "Good: the class was compiled for a later Java"),
                Arguments.of(
                        jars.jar(Map.of(PluginJars.SERVICES, good, "Good.class", good)),
                        2,
                        "Good: the class cannot be loaded"),
                Arguments.of(jars.jar("Shy"), 2, "Shy: the class needs a public constructor"),
                Arguments.of(jars.jar("Comma"), 2, "Comma: invalid name 'a,b'"),
                Arguments.of(jars.jar("Usurper"), 2, "naive: duplicate name: Usurper"),
                Arguments.of(jars.jar("Good", "Twin"), 2, "good: duplicate name: Twin shares it with Good"),
                Arguments.of(jars.jar("Nameless"), 1, "Nameless: name() returned null"),
                Arguments.of(
                        jars.jar("Static"),
                        1,
                        "Static: the constructor threw java.lang.ExceptionInInitializerError: java.lang.Number"),
                Arguments.of(
                        jars.jar("Stillborn"),
                        1,
                        "Stillborn: the constructor threw java.lang.Exception: boom (Stillborn.java:5)"));
    }

    @ParameterizedTest
    @MethodSource("unusable")
    void whatCannotBeLoadedIsNamedAndTheRestIsCompared(String jar, int status, String message) throws IOException {
        Run single = Run.of("exchange", "--a=1", "--b=0", "--plugin", jar);
        assertThat(single.status()).isEqualTo(status);
        assertThat(single.out()).isEmpty();
        assertThat(single.err())
                .startsWith("deuce: " + jar + ": ")
                .contains(message)
                .hasLineCount(1);

        Run run = compare("--plugin", jar, "--plugin", jars.jar("Tuned"), "--codings=naive,tuned");
        assertThat(run.status()).isEqualTo(status);
        assertThat(json(run).get("errors").findValuesAsText("jar")).containsExactly(jar);
        assertThat(json(run).get("results").findValuesAsText("trials")).containsExactly("20", "20");
    }

    @Test
    void oddNamesAndParametersCanShareOneList() throws IOException {
        String jar = jars.jar("Formula", "Markup", "Tuned");
        assertThat(json(compare("--plugin", jar)).findValuesAsText("coding")).contains("=1+1", MARKUP);
        assertThat(json(compare("--plugin", jar, "--codings", "tuned:y=2,x=1,=1+1," + MARKUP))
                        .findValuesAsText("coding"))
                .containsExactly("tuned:x=1,y=2", "=1+1", MARKUP);
        assertThat(Run.of("codings", "--plugin", jar, "--format=csv").out()).contains("\n'=1+1,");
        assertThat(compare("--plugin", jar, "--codings=tuned:z=1").err()).contains("tuned has no parameter 'z'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Choosy", "Early", "Sneaky", "Fatal"})
    void everyCommandNamesAPluginThatThrows(String type) throws IOException {
        String name = type.toLowerCase(Locale.ROOT);
        for (String command : List.of("exchange --trial=0", "worst-case", "tail", "play", "compare --trials=2")) {
            Run run = alone(command, type);
            assertThat(run.status()).as(command).isEqualTo(1);
            assertThat(run.out() + run.err())
                    .contains(name, "boom (" + type + ".java:5)")
                    .doesNotContain("\tat ");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "exchange --trial=0, Sleepy, sleepy: ",
        "worst-case, Sleepy, sleepy: Walk.",
        "tail --bits=40 --target=45, Sleepy, sleepy: Walk.",
        "play, Stuck, stuck: prepare()",
        "codings, Dozy, Dozy: name()"
    })
    void everyCommandNamesAPluginThatHangs(String command, String type, String message) {
        Run run = GrowingLimit.until(
                limit -> alone(command + " " + timeout(limit), type),
                ended -> ended.err().contains(message));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(message, "did not return within ").hasLineCount(1);
    }

    @Test
    @Tag("slow")
    void compareEndsWithCleanOutputWhenPluginsSleepSpinAndPrint() throws IOException {
        String jar = jars.jar("Stuck", "Napping", "Spinning", "Chatty");
        Run run = GrowingLimit.until(
                limit -> compareInOwnJvm("--threads=2", timeout(limit), "--plugin", jar),
                PluginOptionTest::onlyEndlessCallsTimedOut);

        assertThat(run.status()).isEqualTo(1);
        JsonNode printed = json(run);
        assertThat(printed.get("errors").findValuesAsText("coding")).containsExactly("stuck", "napping", "spinning");
        assertThat(printed.at("/errors/1/replay").asText())
                .endsWith("--trial " + printed.at("/errors/1/trial").asInt(-1));
        assertThat(printed.get("results")).containsAll(json(compare()).get("results"));
        assertThat(printed.get("results").findValuesAsText("coding")).endsWith("chatty");
        assertThat(run.err()).contains("chatter");
    }

    @ParameterizedTest
    @ValueSource(strings = {"compare", "check"})
    void aTableSaysHowToGiveASlowPreparationMoreTime(String command) {
        String reason = "prepare() did not return within ";
        Run run = GrowingLimit.until(
                limit -> alone(command + " " + timeout(limit), "Stuck"),
                ended -> ended.out().contains(reason));
        assertThat(run.out()).contains(reason, "--plugin-timeout gives");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Tag("slow")
    void aReplayCommandLoadsThePluginAgain() throws IOException {
        JsonNode example =
                row(compare("--plugin", jars.jar("Sneaky")), "sneaky").at("/failureExamples/0");
        String command = example.get("replay").asText().replace("./deuce", "printf '%s\\n'");
        String words = new String(
                new ProcessBuilder("sh", "-c", command).start().getInputStream().readAllBytes(), UTF_8);

        assertThat(Run.of(words.lines().toArray(String[]::new)).out()).contains("sneaky", "IOException: boom");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "NaN", "1e30", "soon"})
    void aBadTimeoutIsRefused(String seconds) {
        Run run = compare("--plugin-timeout=" + seconds);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("--plugin-timeout");
    }

    private static String named(String name) {
        return "public String name() { return \"" + name + "\"; }";
    }

    private static String timeout(Duration limit) {
        return "--plugin-timeout=" + GrowingLimit.seconds(limit);
    }

    /** Stuck hangs in prepare(), Napping and Spinning in a trial, and Chatty never. */
    private static boolean onlyEndlessCallsTimedOut(Run run) {
        try {
            JsonNode errors = json(run).get("errors");
            return errors.size() == 3
                    && errors.at("/0/reason").asText().startsWith("prepare()")
                    && errors.at("/1/trial").isNumber()
                    && errors.at("/2/trial").isNumber();
        } catch (IOException e) {
            throw new AssertionError("the output is not JSON: " + run.out(), e);
        }
    }

    /** A thread that spins cannot be stopped, so it must not be in the JVM of the tests. */
    private static Run compareInOwnJvm(String... options) throws IOException, InterruptedException {
        List<String> words =
                new ArrayList<>(List.of(Main.class.getName(), "compare", SMALL, "--trials=20", "--format=json"));
        words.addAll(List.of(options));
        return Run.inOwnJvm(folder, words);
    }

    private static Run alone(String command, String type) throws IOException {
        List<String> words = new ArrayList<>(List.of(command.split(" ")));
        words.add("--plugin=" + jars.jar(type));
        if (!command.startsWith("codings")) {
            words.add((command.startsWith("compare") ? "--codings=" : "--coding=") + type.toLowerCase(Locale.ROOT));
        }
        return Run.withInput("Algosia\n4 1\n0110\nP\n", words.toArray(String[]::new));
    }

    private static Run compare(String... options) {
        return Run.of(Stream.concat(Stream.of("compare", SMALL, "--trials=20", "--format=json"), Stream.of(options))
                .toArray(String[]::new));
    }

    private static JsonNode json(Run run) throws IOException {
        return new ObjectMapper().readTree(run.out());
    }

    private static JsonNode row(Run run, String coding) throws IOException {
        JsonNode rows = json(run).get("results");
        return rows.get(rows.findValuesAsText("coding").indexOf(coding));
    }
}
