package dev.deuce.simulator.plugin;

import dev.deuce.codings.Codings;
import dev.deuce.core.coding.Coding;
import dev.deuce.simulator.io.document.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** A jar or a folder of classes, with a class loader of its own and the classes that it declares as codings. */
record PluginJar(Path path, ClassLoader loader, List<String> declared) {
    static final String SERVICES = "META-INF/services/" + Coding.class.getName();
    private static final int MAX_DECLARATION_BYTES = 1 << 20;
    private static final int MOST_HINTS = 5;

    /** Throws {@link IOException}, with a reason for users, unless the path declares a coding. */
    static PluginJar open(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            return read(path, path);
        }
        if (!Files.exists(path)) {
            throw new IOException("no such file");
        }
        if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
            throw new IOException("not a readable file");
        }
        try (FileSystem zip = FileSystems.newFileSystem(path)) {
            return read(path, zip.getPath("/"));
        } catch (ZipException | ProviderNotFoundException e) {
            throw new IOException("not a jar, or a damaged one; give a jar or a folder of compiled classes", e);
        }
    }

    private static PluginJar read(Path path, Path root) throws IOException {
        ClassLoader loader = new JarClassLoader(path.toRealPath().toUri().toURL());
        byte[] services = declaration(root.resolve(SERVICES));
        List<String> lines = Stream.concat(
                        new String(services, TextFile.encoding(services, SERVICES)).lines(), moduleProviders(root))
                .map(line -> line.replaceAll("#.*|[\\uFEFF\\p{Cc}\\p{Zs}]", ""))
                // A fat jar repeats Deuce's own classes and declarations.
                .filter(line -> !line.isEmpty() && !line.startsWith(Codings.class.getPackageName() + "."))
                .distinct()
                .toList();
        if (lines.isEmpty()) {
            String found = String.join(", ", undeclared(root, loader));
            throw new IOException(
                    "no coding is declared outside Deuce's own packages; write the full name of each coding's class on a line of "
                            + SERVICES + " in the jar"
                            + (found.isEmpty() ? "" : " (found without such a line: " + found + ")"));
        }
        return new PluginJar(path, loader, lines);
    }

    /** A modular jar may declare its codings in {@code provides} clauses instead. */
    private static Stream<String> moduleProviders(Path root) throws IOException {
        try {
            return ModuleDescriptor.read(ByteBuffer.wrap(declaration(root.resolve("module-info.class"))))
                    .provides()
                    .stream()
                    .filter(provides -> provides.service().equals(Coding.class.getName()))
                    .flatMap(provides -> provides.providers().stream());
        } catch (InvalidModuleDescriptorException missingOrUnreadable) {
            return Stream.empty();
        }
    }

    private static byte[] declaration(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return new byte[0];
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_DECLARATION_BYTES + 1);
            if (bytes.length > MAX_DECLARATION_BYTES) {
                throw new IOException(file.getFileName() + " has more than " + MAX_DECLARATION_BYTES + " bytes");
            }
            return bytes;
        }
    }

    private static List<String> undeclared(Path root, ClassLoader loader) {
        try (Stream<Path> files = Files.walk(root, 12).limit(100_000)) {
            return files.map(file -> root.relativize(file).toString())
                    .filter(name -> name.endsWith(".class"))
                    .map(name -> name.replaceAll("\\.class$", "").replaceAll("[/\\\\]", "."))
                    .filter(name -> isOwnCoding(name, loader))
                    .sorted()
                    .limit(MOST_HINTS)
                    .toList();
        } catch (IOException | UncheckedIOException onlyAHint) {
            return List.of();
        }
    }

    private static boolean isOwnCoding(String name, ClassLoader loader) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            return loader.equals(type.getClassLoader())
                    && Coding.class.isAssignableFrom(type)
                    && !Modifier.isAbstract(type.getModifiers());
        } catch (ClassNotFoundException | LinkageError | SecurityException notLoadable) {
            return false;
        }
    }
}
