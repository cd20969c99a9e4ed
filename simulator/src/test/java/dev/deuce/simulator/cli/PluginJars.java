package dev.deuce.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.Jvm;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.spi.ToolProvider;

/** Builds plug-ins from source, so that their classes are not on the tests' class path. */
public final class PluginJars {
    public static final String SERVICES = "META-INF/services/dev.deuce.core.coding.Coding";

    private static final String HEAD = """
            import dev.deuce.codings.split.*;
            import dev.deuce.core.channel.*;
            import dev.deuce.core.coding.*;
            import dev.deuce.core.spec.*;
            """;

    /** Plays as ternary does. Subclasses go wrong in one way each. */
    private static final String BASE = """
            implements SplitCoding {
                public String name() { return getClass().getName().toLowerCase(java.util.Locale.ROOT); }
                void asked(Situation now) {}
                public SplitRule rule(Channel channel, Lengths lengths) {
                    SplitRule inner = new dev.deuce.codings.simple.Ternary().rule(channel, lengths);
                    return now -> { asked(now); return inner.plan(now); };
                }
                static <T> T sleep() {
                    while (true) { try { Thread.sleep(100_000); } catch (InterruptedException ignored) {} }
                }
                static <T, E extends Throwable> T sneak(Throwable thrown) throws E { throw (E) thrown; }
            }
            """;

    private final Path folder;
    private final Path classes;

    /** Compiles a subclass of {@code Base} for each name and body. */
    public PluginJars(Path folder, Map<String, String> bodies) throws IOException {
        this.folder = folder;
        classes = Files.createDirectories(folder.resolve("classes"));
        List<String> words = new ArrayList<>(List.of("-proc:none", "-cp", Jvm.CLASS_PATH, "-d", classes.toString()));
        words.add(source("Base", BASE));
        for (Map.Entry<String, String> body : bodies.entrySet()) {
            words.add(source(body.getKey(), "extends Base { " + body.getValue() + " }"));
        }
        tool("javac", words);
    }

    public static void tool(String name, List<String> words) {
        StringWriter log = new StringWriter();
        PrintWriter printer = new PrintWriter(log, true);
        int status = ToolProvider.findFirst(name).orElseThrow().run(printer, printer, words.toArray(String[]::new));
        assertThat(status).as("%s", log).isZero();
    }

    public byte[] bytes(String className) throws IOException {
        return Files.readAllBytes(classes.resolve(className + ".class"));
    }

    /** Returns a jar that holds and declares the given classes. */
    public String jar(String... classNames) throws IOException {
        Map<String, byte[]> entries = new HashMap<>();
        for (String name : classNames) {
            entries.put(name + ".class", bytes(name));
        }
        entries.put(SERVICES, String.join("\n", classNames).getBytes(StandardCharsets.UTF_8));
        return jar(entries);
    }

    /** Returns a jar that declares one class, and holds it with the classes nested in it. */
    public String jarWithNested(String className) throws IOException {
        Map<String, byte[]> entries = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(classes, className + "{,$*}.class")) {
            for (Path file : files) {
                entries.put(file.getFileName().toString(), Files.readAllBytes(file));
            }
        }
        entries.put(SERVICES, className.getBytes(StandardCharsets.UTF_8));
        return jar(entries);
    }

    /** Returns a jar of {@code Base} and the given entries, whose name a shell must quote. */
    public String jar(Map<String, byte[]> entries) throws IOException {
        Path jar = Files.createTempFile(folder, "it's my ", ".jar");
        Map<String, byte[]> all = new HashMap<>(entries);
        all.put("Base.class", bytes("Base"));
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> entry : all.entrySet()) {
                out.putNextEntry(new JarEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return jar.toString();
    }

    private String source(String name, String rest) throws IOException {
        String kind = name.equals("Base") ? "public abstract class " : "public class ";
        return Files.writeString(folder.resolve(name + ".java"), HEAD + kind + name + " " + rest)
                .toString();
    }
}
