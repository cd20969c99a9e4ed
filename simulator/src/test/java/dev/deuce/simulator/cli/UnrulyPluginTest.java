package dev.deuce.simulator.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.plugin.Plugins;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plug-ins that touch what the whole JVM shares: its exit, its heap and its threads' class loaders. */
@Timeout(120)
@Tag("slow")
class UnrulyPluginTest {
    private static final String COMPARE = "compare --bits=12 --trials=20 --threads=2 --format=json --codings=";

    @TempDir
    static Path folder;

    private static PluginJars jars;

    @BeforeAll
    static void compile() throws IOException {
        jars = new PluginJars(
                folder,
                Map.of(
                        "Good", "",
                        "Quitter", "void asked(Situation now) { System.exit(0); }",
                        "Unborn", "public Unborn() { Runtime.getRuntime().exit(0); }",
                        "Delegator", "void asked(Situation now) { new Thread(() -> System.exit(0)).start(); sleep(); }",
                        "Hoarder", """
                        static volatile Object[] kept;
                        void asked(Situation now) { while (true) kept = new Object[] {kept, new long[1000]}; }""",
                        "Served", """
                        static void find() { java.util.ServiceLoader.load(Base.class).findFirst().orElseThrow(); }
                        public Served() { find(); }
                        public String name() { find(); return "served"; }
                        public Coding with(Spec spec) { find(); return this; }
                        void asked(Situation now) {
                            if (Thread.currentThread().getContextClassLoader() != Served.class.getClassLoader()) find();
                        }"""));
    }

    @Test
    void checkFailsAPluginThatExits() throws Exception {
        Run run = inOwnJvm("check --coding=quitter", "Quitter");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("quitter", "called System.exit (Quitter.java:5)")
                .doesNotContain("--plugin-timeout");
    }

    @Test
    void compareGoesOnWithoutThePluginsThatExitOrKeepTheWholeHeap() throws Exception {
        Run run = inOwnJvm(COMPARE + "quitter,hoarder,good,naive", "Unborn", "Quitter", "Hoarder", "Good");

        assertThat(json(run).get("errors").findValuesAsText("coding")).containsExactly("Unborn", "quitter", "hoarder");
        assertThat(json(run).get("errors").findValuesAsText("reason"))
                .satisfiesExactly(
                        text -> assertThat(text).startsWith("the constructor called System.exit"),
                        text -> assertThat(text).contains("called System.exit"),
                        text -> assertThat(text).startsWith("memory ran out in "));
        Run alone = Run.of(words(COMPARE + "good,naive", jars.jar("Good")).toArray(String[]::new));
        assertThat(json(run).get("results")).hasSize(2).isEqualTo(json(alone).get("results"));
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void anExitFromAPluginsOwnThreadEndsTheRunWithItsResultsSoFar() throws Exception {
        Run run = inOwnJvm(COMPARE + "delegator,naive", "Delegator");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("System.exit in Delegator");
        assertThat(json(run).get("partial").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {COMPARE + "served", "check --bits=4 --coding=served", "worst-case --bits=4 --coding=served"})
    void aPluginFindsItsOwnServices(String command) throws IOException {
        Run run = Run.of(words(command, served()).toArray(String[]::new));
        assertThat(run.status()).as(run.out() + run.err()).isZero();
    }

    @Test
    void aCallersThreadGetsItsContextLoaderBack() throws IOException {
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Coding coding = Plugins.load(List.of(Path.of(served()))).orThrow().find("served", Whitening.NONE);

        assertThat(coding.prepare(Channels.rps(), new Lengths(4, 4)).fingerprint())
                .isNotEmpty();
        assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(before);
    }

    private static String served() throws IOException {
        return jars.jar(Map.of(
                "Served.class",
                jars.bytes("Served"),
                "Good.class",
                jars.bytes("Good"),
                "META-INF/services/Base",
                "Good".getBytes(UTF_8),
                PluginJars.SERVICES,
                "Served".getBytes(UTF_8)));
    }

    /** The timeout is far off, so a command that waited for it would fail the test. */
    private static List<String> words(String command, String jar) {
        List<String> words = new ArrayList<>(List.of(command.split(" ")));
        words.addAll(List.of("--plugin-timeout=1000", "--plugin", jar));
        return words;
    }

    private static Run inOwnJvm(String command, String... classes) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of("-Xmx128m", Main.class.getName()));
        words.addAll(words(command, jars.jar(classes)));
        return Run.inOwnJvm(folder, words);
    }

    private static JsonNode json(Run run) throws IOException {
        assertThat(run.out()).as(run.err()).isNotEmpty();
        return new ObjectMapper().readTree(run.out());
    }
}
