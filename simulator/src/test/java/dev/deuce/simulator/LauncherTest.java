package dev.deuce.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the real launcher in a small tree, with scripts in place of Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class LauncherTest {
    private static final String BUILD = """
            echo build >>builds; echo noise; cat >/dev/null
            for word; do case $word in -Dcli.jar=*) echo jar >"${word#*=}";; esac; done
            """;

    @TempDir
    Path temp;

    private Path root;
    private Path source;

    private record Result(int status, String out, String err) {}

    @BeforeEach
    void makeTree() throws IOException {
        root = Files.createDirectory(temp.toRealPath().resolve("my clone"));
        for (String module : List.of("core", "core/heaps", "codings", "codings/storage", "simulator")) {
            source = Files.createFile(
                    Files.createDirectories(root.resolve(module + "/src/main")).resolve("A.java"));
            Files.createFile(root.resolve(module + "/pom.xml"));
        }
        Files.createFile(root.resolve("pom.xml"));
        Files.copy(Jvm.ROOT.resolve("deuce"), root.resolve("deuce"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(temp.resolve("link"), Path.of("my clone/deuce"));
        script(root.resolve("mvnw"), BUILD);
        script(Files.createDirectories(temp.resolve("a jdk/bin")).resolve("java"), "printf '[%s]' \"$@\"; cat");
        Files.writeString(temp.resolve("a jdk/release"), "JAVA_VERSION=\"17.0.2\"\n");
    }

    @Test
    void buildsOnceAndHandsOverArgumentsAndInputUntouched() throws Exception {
        Result first = launch();

        assertThat(first.status()).isZero();
        assertThat(first.out())
                .endsWith("[-Da=1][*][-jar][" + root + "/simulator/target/deuce.jar][play][two words]input")
                .doesNotContain("noise");
        assertThat(first.err()).contains("noise");
        assertThat(launch()).isEqualTo(new Result(0, first.out(), ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"edit", "delete", "pom"})
    void rebuildsAfterAChange(String change) throws Exception {
        launch();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, FileTime.from(Instant.EPOCH));
            }
        }
        switch (change) {
            case "edit" -> Files.writeString(source, "edited");
            case "delete" -> Files.delete(source);
            default -> Files.writeString(root.resolve("core/pom.xml"), "edited");
        }
        launch();

        assertThat(Files.readAllLines(root.resolve("builds"))).hasSize(2);
    }

    @Test
    void twoLaunchersAtOnceBuildOnce() throws Exception {
        script(root.resolve("mvnw"), "sleep 1\n" + BUILD);
        Process first = start();
        Process second = start();

        assertThat(List.of(finish(first).status(), finish(second).status())).containsOnly(0);
        assertThat(Files.readAllLines(root.resolve("builds"))).hasSize(1);
    }

    @Test
    void aKilledBuildLeavesNoJarAndNoLock() throws Exception {
        script(root.resolve("mvnw"), BUILD + "kill -9 $PPID $$");
        assertThat(launch().status()).isNotZero();
        assertThat(root.resolve("simulator/target/deuce.jar")).doesNotExist();

        script(root.resolve("mvnw"), BUILD);
        assertThat(launch().status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_392", "11.0.2", "16"})
    void refusesAnOldJava(String version) throws Exception {
        Files.delete(temp.resolve("a jdk/release"));
        script(temp.resolve("a jdk/bin/java"), "echo 'openjdk version \"" + version + "\" 2020-01-01' >&2");

        Result result = launch();

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("Java 17 or newer", version);
    }

    @Test
    void refusesAJavaHomeWithoutJava() throws Exception {
        Files.delete(temp.resolve("a jdk/bin/java"));

        Result result = launch();

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("JAVA_HOME", "Java 17 or newer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"LANG=xx_XX.UTF-8", "LC_ALL=xx_XX.UTF-8", "LC_TIME=xx_XX", "LC_ALL=C", "LANG="})
    @EnabledOnOs(OS.LINUX)
    void javaGetsALocaleThatIsInstalledAndKnowsEveryName(String setting) throws Exception {
        script(temp.resolve("a jdk/bin/java"), "locale charmap 2>&1");
        ProcessBuilder builder = new ProcessBuilder("env", "LANG=C.UTF-8", setting, root + "/deuce");
        builder.environment().keySet().removeIf(name -> name.startsWith("LC_"));
        builder.environment().put("JAVA_HOME", temp.resolve("a jdk").toString());

        assertThat(finish(builder.start()).out()).isEqualTo("UTF-8\n");
    }

    @Test
    void theMavenWrapperRefusesAnotherArchive() throws Exception {
        Path tools = Files.createDirectory(temp.resolve("tools"));
        script(tools.resolve("wget"), "for last; do :; done; echo other >\"$last\"");
        ProcessBuilder builder = new ProcessBuilder(Jvm.ROOT.resolve("mvnw").toString(), "--version");
        builder.environment().keySet().removeIf(name -> name.startsWith("MVNW_"));
        builder.environment().put("PATH", tools + ":" + System.getenv("PATH"));
        builder.environment().put("MAVEN_USER_HOME", temp.resolve("maven").toString());

        Result result = finish(builder.start());

        assertThat(result.status()).isNotZero();
        assertThat(result.err()).contains("Failed to validate Maven distribution SHA-256");
    }

    private Result launch() throws Exception {
        return finish(start());
    }

    private Process start() throws IOException {
        ProcessBuilder builder = new ProcessBuilder("./link", "play", "two words")
                .directory(temp.toFile())
                .redirectInput(Files.writeString(Files.createTempFile(temp, "in", ""), "input")
                        .toFile());
        builder.environment().put("JAVA_HOME", temp.resolve("a jdk").toString());
        builder.environment().put("JAVA_OPTS", "-Da=1 *");
        return builder.start();
    }

    private static Result finish(Process process) throws Exception {
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.waitFor(), out, err);
    }

    private static void script(Path file, String body) throws IOException {
        Files.writeString(file, "#!/bin/sh\n" + body + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }
}
