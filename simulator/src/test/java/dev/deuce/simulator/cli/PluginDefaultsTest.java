package dev.deuce.simulator.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a plug-in gets without asking: it is the coding that runs, with its own libraries, and it learns the noise. */
@Timeout(120)
class PluginDefaultsTest {
    private static final String LIBRARY = "com/fasterxml/jackson/core/Version";

    @TempDir
    static Path folder;

    private static PluginJars jars;

    @BeforeAll
    static void compile() throws IOException {
        jars = new PluginJars(
                folder,
                Map.of(
                        "Good", "",
                        "Other", "",
                        "Hanging", "void asked(Situation now) { sleep(); }",
                        "Bundling", """
                        void asked(Situation now) {
                            String library = com.fasterxml.jackson.core.Version.unknownVersion().toString();
                            if (!library.equals("bundled")) throw new IllegalStateException("another library");
                            if (getClass().getResource("/picocli/CommandLine.class") != null) {
                                throw new IllegalStateException("a resource from outside");
                            }
                            java.util.random.RandomGenerator.of("L64X128MixRandom");
                            new java.sql.Date(0);
                        }""",
                        "Telling", """
                        public Coding forNoise(Noise noise) { throw new DeclinedException("told of " + noise); }"""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check --bits=4",
                "worst-case --bits=4",
                "tail --bits=4 --target=5",
                "exchange --trial=0 --bits=4"
            })
    void thePluginsCodingIsTheDefaultAndSeveralAreAskedAbout(String command) throws IOException {
        assertThat(json(run(command + " --format=json", jars.jar("Good")))
                        .get("coding")
                        .asText())
                .isEqualTo("good");

        Run hanging = run(command + " --plugin-timeout=0.2", jars.jar("Hanging"));
        assertThat(hanging.status()).isEqualTo(1);
        assertThat(hanging.out() + hanging.err()).contains("hanging").doesNotContain("arithmetic");

        Run several = run(command, jars.jar("Good", "Other"));
        assertThat(several.status()).isEqualTo(2);
        assertThat(several.err()).contains("--coding: good, other");
    }

    @Test
    void aBuiltInCodingWithParametersHasNoDeadline() {
        Run run = Run.of("check", "--coding=resilient:noise=0.02", "--plugin-timeout=0.001", "--bits=8");

        assertThat(run.status()).as(run.out()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"check --bits=2", "exchange --trial=0 --bits=4", "compare --bits=4 --trials=2 --codings=bundling"
            })
    void aPluginRunsWithItsOwnVersionOfALibraryThatDeuceHas(String command) throws IOException {
        Run run = run(
                command,
                jars.jar(Map.of(
                        "Bundling.class",
                        jars.bytes("Bundling"),
                        LIBRARY + ".class",
                        anotherVersionOfTheLibrary(),
                        PluginJars.SERVICES,
                        "Bundling".getBytes(UTF_8))));

        assertThat(run.status()).as(run.out() + run.err()).isZero();
    }

    @Test
    void aPluginThatBorrowsALibraryIsToldToBringIt() throws IOException {
        Run run = run("exchange --trial=0 --bits=4", jars.jar("Bundling"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out() + run.err()).contains(LIBRARY, "must bring its own libraries");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"check --bits=2", "exchange --trial=0 --bits=4", "compare --bits=4 --trials=2 --codings=telling"
            })
    void aPluginIsToldOfTheNoiseIfThereIsAny(String command) throws IOException {
        Run noisy = run(command + " --noise=0.125", jars.jar("Telling"));
        assertThat(noisy.out() + noisy.err()).containsPattern("told of .*0\\.125");

        assertThat(run(command, jars.jar("Telling")).status()).isZero();
    }

    private static byte[] anotherVersionOfTheLibrary() throws IOException {
        Path classes = Files.createTempDirectory(folder, "library");
        Path source = Files.writeString(classes.resolve("Version.java"), """
                package com.fasterxml.jackson.core;
                public class Version {
                    public static Version unknownVersion() { return new Version(); }
                    public String toString() { return "bundled"; }
                }""");
        PluginJars.tool("javac", List.of("-proc:none", "-d", classes.toString(), source.toString()));
        return Files.readAllBytes(classes.resolve(LIBRARY + ".class"));
    }

    private static Run run(String command, String jar) {
        List<String> words = new ArrayList<>(List.of(command.split(" ")));
        words.addAll(List.of("--plugin", jar));
        return Run.of(words.toArray(String[]::new));
    }

    private static JsonNode json(Run run) throws IOException {
        assertThat(run.out()).as(run.err()).isNotEmpty();
        return new ObjectMapper().readTree(run.out());
    }
}
