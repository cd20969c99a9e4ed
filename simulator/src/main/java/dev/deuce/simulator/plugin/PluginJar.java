package dev.deuce.simulator.plugin;

import dev.deuce.codings.Codings;
import dev.deuce.core.coding.Coding;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/**
 * A jar or a folder of classes, with the codings that it declares. It reads the declarations itself, because {@code
 * ServiceLoader} neither tells which jar a provider came from nor goes on reliably after a broken one.
 */
record PluginJar(Path path, ClassLoader loader, List<String> providers) {
    private static final String SERVICES = "META-INF/services/" + Coding.class.getName();
    private static final int MAX_DECLARATION_BYTES = 1 << 20;
    private static final int MOST_HINTS = 5;
    private static final Pattern CLASS_VERSION = Pattern.compile("class file version (\\d+)");
    private static final int CLASS_VERSION_OF_JAVA_0 = 44;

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

    /** Throws {@link IllegalArgumentException}, with a reason for users, if there is none. Runs none of the jar's code. */
    Constructor<? extends Coding> constructor(String provider) {
        try {
            Class<?> type = Class.forName(provider, false, loader);
            if (!Coding.class.isAssignableFrom(type)) {
                throw new IllegalArgumentException("the class does not implement " + Coding.class.getName());
            }
            if (!Modifier.isPublic(type.getModifiers()) || Modifier.isAbstract(type.getModifiers())) {
                throw new IllegalArgumentException("the class must be public and not abstract");
            }
            return type.asSubclass(Coding.class).getConstructor();
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException("the class is declared in " + SERVICES + ", but is not in the jar", e);
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException("the class needs a public constructor without arguments", e);
        } catch (UnsupportedClassVersionError e) {
            throw new IllegalArgumentException(tooNew(e), e);
        } catch (LinkageError | SecurityException e) {
            throw new IllegalArgumentException("the class cannot be loaded: " + e, e);
        }
    }

    private static PluginJar read(Path path, Path root) throws IOException {
        ClassLoader loader =
                new URLClassLoader(new URL[] {path.toRealPath().toUri().toURL()}, Coding.class.getClassLoader());
        List<String> providers = Stream.concat(services(root), moduleProviders(root))
                .filter(PluginJar::foreign)
                .distinct()
                .toList();
        if (providers.isEmpty()) {
            String found = String.join(", ", undeclared(root, loader));
            throw new IOException(
                    "no coding is declared; write the full name of each coding's class on a line of " + SERVICES
                            + " in the jar" + (found.isEmpty() ? "" : " (found without such a line: " + found + ")"));
        }
        return new PluginJar(path, loader, providers);
    }

    private static Stream<String> services(Path root) throws IOException {
        byte[] bytes = declaration(root.resolve(SERVICES));
        // Windows PowerShell's redirection writes UTF-16, with a byte order mark.
        boolean wide = bytes.length > 0 && (bytes[0] == (byte) 0xFF || bytes[0] == (byte) 0xFE);
        return new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.replaceAll("#.*|[\\uFEFF\\p{Cc}\\p{Zs}]", ""))
                .filter(line -> !line.isEmpty());
    }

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

    /** A fat jar repeats Deuce's own classes and declarations. */
    private static boolean foreign(String className) {
        return !className.startsWith(Codings.class.getPackageName() + ".");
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

    private static String tooNew(UnsupportedClassVersionError e) {
        Matcher version = CLASS_VERSION.matcher(String.valueOf(e.getMessage()));
        int running = Runtime.version().feature();
        String needed = version.find()
                ? "Java " + (Integer.parseInt(version.group(1)) - CLASS_VERSION_OF_JAVA_0)
                : "a newer Java";
        return "the class was compiled for " + needed + ", but this is Java " + running + "; compile it with --release "
                + running;
    }
}
