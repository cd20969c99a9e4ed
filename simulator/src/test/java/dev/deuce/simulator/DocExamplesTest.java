package dev.deuce.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles every Java block of the manual, runs it in the repository's root, and checks the output shown. */
@Tag("slow")
class DocExamplesTest {
    @TempDir
    Path folder;

    static List<DocExample> examples() throws IOException {
        List<DocExample> examples = new ArrayList<>(DocExample.under(Jvm.ROOT));
        // ConformanceDocTest compiles and runs these together, as the project that they are.
        examples.removeIf(DocExample::isOfExampleProject);
        return examples;
    }

    @ParameterizedTest
    @MethodSource("examples")
    void worksAsShown(DocExample example) throws Exception {
        new ExampleRunner(Jvm.ROOT, folder).check(example);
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
    @CsvSource({
        "import dev.deuce.core.internal.*;, packages of",
        "missing();, compiling",
        "Bits.parse(\"2\");, running",
        "System.out.println(2);, output of"
    })
    void aBrokenExampleFails(String code, String stage) {
        assertThatThrownBy(() -> worksAsShown(new DocExample("p:1", code + "\n", Optional.of("1\n"))))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(stage + " p:1");
    }
}
