package dev.deuce.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;

/**
 * Compiles and runs the examples of a manual against today's code.
 *
 * @param root the folder that the examples' paths start from
 * @param folder an empty folder for classes
 */
record ExampleRunner(Path root, Path folder) {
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

    /** Fails unless the example compiles, runs, and prints what its page shows. */
    void check(DocExample example) throws Exception {
        compile(example.place(), List.of(save(example)));
        if (!example.source().contains("static void main(")) {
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

    /** Compiles a test class with the coding that it tests, runs it, and says what passed and what failed. */
    String runTests(DocExample coding, DocExample tests) throws Exception {
        compile(
                tests.place(),
                List.of(save(coding), save(tests), Files.writeString(folder.resolve("Runner.java"), RUNNER)));
        try (var loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            return (String) loader.loadClass("Runner")
                    .getMethod("run", Class.class)
                    .invoke(null, loader.loadClass(tests.qualifiedName()));
        }
    }

    private Path save(DocExample example) throws IOException {
        // The class path would let an example use what the module path hides.
        assertThat(example.importedPackages()).as("packages of %s", example).isSubsetOf(DocExample.apiPackages());
        return Files.writeString(folder.resolve(example.typeName() + ".java"), example.source());
    }

    private void compile(String place, List<Path> files) throws Exception {
        Class<?> launcher = Class.forName("org.junit.platform.launcher.Launcher");
        Path jar = Path.of(
                launcher.getProtectionDomain().getCodeSource().getLocation().toURI());
        List<String> arguments = new ArrayList<>(List.of(
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-cp",
                Jvm.CLASS_PATH + File.pathSeparator + jar,
                "-d",
                folder.toString()));
        files.forEach(file -> arguments.add(file.toString()));
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
        assertThat(status)
                .as("compiling %s:%n%s", place, log.toString(StandardCharsets.UTF_8))
                .isZero();
    }

    private String run(DocExample example) throws IOException, InterruptedException {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process process = Jvm.command(
                        List.of(folder),
                        List.of("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", example.qualifiedName()))
                .directory(root.toFile())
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
