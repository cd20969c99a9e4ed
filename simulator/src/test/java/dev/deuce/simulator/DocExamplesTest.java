package dev.deuce.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles every Java block of the manual, runs it in the repository's root, and checks the output shown. */
class DocExamplesTest {
    @TempDir
    Path folder;

    static List<DocExample> examples() throws IOException {
        List<DocExample> examples = new ArrayList<>();
        for (Path page : DocExample.pages()) {
            examples.addAll(DocExample.in(Jvm.ROOT.relativize(page).toString(), Files.readString(page)));
        }
        // ConformanceDocTest compiles and runs these together, as the project that they are.
        examples.removeIf(DocExample::isOfExampleProject);
        return examples;
    }

    @ParameterizedTest
    @MethodSource("examples")
    void worksAsShown(DocExample example) throws Exception {
        String source = example.source();
        compile(example, Files.writeString(folder.resolve(example.typeName() + ".java"), source));
        if (!source.contains("static void main(")) {
            assertThat(example.output())
                    .as("%s shows output but has no main", example)
                    .isEmpty();
            return;
        }
        String printed = run(example);
        example.output()
                .ifPresent(
                        shown -> assertThat(printed).as("output of %s", example).isEqualToNormalizingNewlines(shown));
    }

    @Test
    void outputBelongsToABlockOnlyIfItFollowsDirectly() {
        String page =
                "```java\na();\n```\n\n```text\nA\n```\n- item\n  ```java\n  b();\n  ```\nProse.\n```text\nB\n```\n";

        assertThat(DocExample.in("p", page))
                .containsExactly(
                        new DocExample("p:1", "a();\n", Optional.of("A\n")),
                        new DocExample("p:9", "b();\n", Optional.empty()));
    }

    @ParameterizedTest
    @CsvSource({"missing();, compiling", "Bits.parse(\"2\");, running", "System.out.println(2);, output of"})
    void aBrokenExampleFails(String code, String stage) {
        assertThatThrownBy(() -> worksAsShown(new DocExample("p:1", code + "\n", Optional.of("1\n"))))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(stage + " p:1");
    }

    private void compile(DocExample example, Path file) {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        String[] arguments = {
            "-proc:none", "-encoding", "UTF-8", "-cp", Jvm.CLASS_PATH, "-d", folder.toString(), file.toString()
        };
        int status = ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments);
        assertThat(status)
                .as("compiling %s:%n%s", example, log.toString(StandardCharsets.UTF_8))
                .isZero();
    }

    private String run(DocExample example) throws IOException, InterruptedException {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process process = Jvm.command(
                        List.of(folder),
                        List.of("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", example.qualifiedName()))
                .directory(Jvm.ROOT.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("%s ends", example)
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue())
                .as("running %s:%n%s", example, Files.readString(err))
                .isZero();
        return Files.readString(out);
    }
}
