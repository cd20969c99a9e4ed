package dev.deuce.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Keeps the tests that the manual shows equal to those of the project in {@code docs/example}, and runs them through
 * their own frameworks. That Maven runs them in a user's project is checked by {@code .ci/release}.
 */
@Tag("slow")
class ConformanceDocTest {
    private static final Path EXAMPLE = Jvm.ROOT.resolve("docs/example");
    private static final Pattern DEPENDENCY = Pattern.compile("<dependency>.*?</dependency>", Pattern.DOTALL);

    @TempDir
    Path folder;

    @Test
    void theManualShowsTheFilesOfTheExampleProject() throws IOException {
        List<String> shown = DocExample.under(Jvm.ROOT).stream()
                .filter(DocExample::isOfExampleProject)
                .map(DocExample::code)
                .toList();

        assertThat(shown)
                .containsExactly(source("main", "Quarter"), source("test", "QuarterTest"), source("test", "ScoreTest"));
    }

    @Test
    void theManualShowsThePomWhichNamesThisVersion() throws IOException {
        String version = read(Jvm.ROOT.resolve("pom.xml")).split("</?version>", -1)[1];
        String pom = read(EXAMPLE.resolve("pom.xml"));

        assertThat(read(Jvm.ROOT.resolve("docs/own-coding.md"))).contains("```xml\n" + pom + "```");
        assertThat(dependencies(pom))
                .containsAll(dependencies(read(Jvm.ROOT.resolve("docs/embedding.md"))))
                .anyMatch(dependency -> dependency.contains("deuce-simulator</artifactId><version>" + version + "<"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"QuarterTest", "ScoreTest"})
    void passesAsShown(String type) throws Exception {
        assertThat(run(type, source("test", type))).isEqualTo("1 passed, failures []");
    }

    @Test
    void thePropertySeesTheScore() throws Exception {
        String wider = source("test", "ScoreTest")
                .replace("Channels.rps()", "Channels.rps(3, 3)")
                .replace("new Quarter()", "dev.deuce.codings.Codings.named(\"arithmetic\")")
                .replace("tries = 200", "tries = 200, shrinking = ShrinkingMode.OFF");

        assertThat(run("ScoreTest", wider)).startsWith("0 passed, failures [a lead of two");
    }

    private static List<String> dependencies(String text) {
        return DEPENDENCY
                .matcher(text)
                .results()
                .map(match -> match.group().replaceAll("\\s", ""))
                .toList();
    }

    private static String source(String set, String type) throws IOException {
        return read(EXAMPLE.resolve("src/" + set + "/java/example/" + type + ".java"));
    }

    private static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }

    private String run(String type, String source) throws Exception {
        DocExample coding = new DocExample("Quarter", source("main", "Quarter"), Optional.empty());
        return new ExampleRunner(Jvm.ROOT, folder).runTests(coding, new DocExample(type, source, Optional.empty()));
    }
}
