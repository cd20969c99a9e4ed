package dev.deuce.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the tests that the manual shows, through their own frameworks. */
class ConformanceDocTest {
    /** The launcher is there whenever tests run, but not when they are compiled. */
    private static final String RUNNER = """
            import org.junit.platform.engine.discovery.DiscoverySelectors;
            import org.junit.platform.launcher.core.*;
            import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
            public class Runner {
                public static String run(Class<?> tests) {
                    var listener = new SummaryGeneratingListener();
                    var request = LauncherDiscoveryRequestBuilder.request();
                    LauncherFactory.create().execute(request.selectors(DiscoverySelectors.selectClass(tests)).build(), listener);
                    var summary = listener.getSummary();
                    return summary.getTestsSucceededCount() + " passed, failures "
                            + summary.getFailures().stream().map(failure -> failure.getException().getMessage()).toList();
                }
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"MyCodingTest", "ScoreProperties"})
    void passesAsShown(String type) throws Exception {
        assertThat(run(type, source(type))).isEqualTo("1 passed, failures []");
    }

    @Test
    void thePropertySeesTheScore() throws Exception {
        String wider = source("ScoreProperties")
                .replace("Channels.rps()", "Channels.rps(3, 3)")
                .replace("ternary-bit", "arithmetic")
                .replace("tries = 200", "tries = 200, shrinking = ShrinkingMode.OFF");

        assertThat(run("ScoreProperties", wider)).startsWith("0 passed, failures [a lead of two");
    }

    private static String source(String type) throws IOException {
        return DocExample.in("conformance", Files.readString(Jvm.ROOT.resolve("docs/conformance.md"))).stream()
                .filter(example -> example.typeName().equals(type))
                .findFirst()
                .orElseThrow()
                .code();
    }

    private String run(String type, String source) throws Exception {
        Class<?> launcher = Class.forName("org.junit.platform.launcher.Launcher");
        Path jar = Path.of(
                launcher.getProtectionDomain().getCodeSource().getLocation().toURI());
        String[] javac = {
            "-proc:none",
            "-cp",
            Jvm.CLASS_PATH + File.pathSeparator + jar,
            Files.writeString(folder.resolve(type + ".java"), source).toString(),
            Files.writeString(folder.resolve("Runner.java"), RUNNER).toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac))
                .isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            return (String)
                    loader.loadClass("Runner").getMethod("run", Class.class).invoke(null, loader.loadClass(type));
        }
    }
}
