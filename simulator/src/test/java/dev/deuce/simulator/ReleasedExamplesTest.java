package dev.deuce.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The promise to programs: every Java example in the manual of the latest release still works as it was shown. */
@Tag("slow")
class ReleasedExamplesTest {
    private static final String RELEASE = "cb088b2";

    @TempDir
    static Path release;

    @TempDir
    Path folder;

    @BeforeAll
    static void takeTheManualFromHistory() throws Exception {
        String tar = release.resolve("manual.tar").toString();
        run("git", "archive", "--output", tar, RELEASE, "README.md", "docs");
        run("tar", "-xf", tar, "-C", release.toString());
    }

    static List<DocExample> examples() throws IOException {
        return DocExample.under(release);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void stillWorks(DocExample example) throws Exception {
        ExampleRunner runner = new ExampleRunner(release, folder);
        if (example.isOfExampleProject() && example.typeName().endsWith("Test")) {
            DocExample coding = examples().stream()
                    .filter(DocExample::isOfExampleProject)
                    .findFirst()
                    .orElseThrow();
            assertThat(runner.runTests(coding, example)).isEqualTo("1 passed, failures []");
        } else {
            runner.check(example);
        }
    }

    private static void run(String... command) throws Exception {
        Process process = new ProcessBuilder(command)
                .directory(Jvm.ROOT.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor())
                .as("%s(a shallow clone needs git fetch --unshallow)", printed)
                .isZero();
    }
}
