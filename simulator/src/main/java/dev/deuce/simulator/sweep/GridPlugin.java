package dev.deuce.simulator.sweep;

import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.results.Origin;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * A plug-in as it was when the sweep began.
 *
 * @param content the digests of all that its classes can come from: itself, and the {@code Class-Path} of a jar
 */
record GridPlugin(Path path, Origin.Plugin saved, String content) {
    static GridPlugin of(Path path) {
        Origin.Plugin saved = Origin.Plugin.of(path);
        StringBuilder content = new StringBuilder().append(saved.sha256());
        addClassPath(path.toAbsolutePath().normalize(), new HashSet<>(), content);
        return new GridPlugin(path, saved, content.toString());
    }

    /** Classes load when they are first used, so results are the old plug-in's only while it stays as it was. */
    void checkUnchanged() throws IOException {
        if (!of(path).content.equals(content)) {
            throw new IOException(path + " changed while the sweep ran; run the sweep again");
        }
    }

    /** Results that are written into a folder of classes would change it. */
    void checkOutside(Path folder) throws IOException {
        if (OutputFile.destination(folder).normalize().startsWith(OutputFile.destination(path))) {
            throw new IllegalArgumentException(
                    folder + " is inside the plug-in " + path + "; choose a folder outside it");
        }
    }

    private static void addClassPath(Path jar, Set<Path> seen, StringBuilder content) {
        for (Path entry : classPath(jar)) {
            if (seen.add(entry)) {
                classFiles(entry)
                        .forEach(file -> content.append(' ')
                                .append(Origin.Plugin.of(file).sha256()));
                addClassPath(entry, seen, content);
            }
        }
    }

    private static List<Path> classPath(Path jar) {
        if (!Files.isRegularFile(jar)) {
            return List.of();
        }
        try (JarFile file = new JarFile(jar.toFile())) {
            Manifest manifest = file.getManifest();
            String entries =
                    manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
            URI base = jar.toRealPath().toUri();
            return Stream.of(Objects.requireNonNullElse(entries, "").split("\\s+", -1))
                    .filter(entry -> !entry.isEmpty())
                    .map(base::resolve)
                    .filter(uri -> "file".equals(uri.getScheme()))
                    .map(Path::of)
                    .toList();
        } catch (IOException | IllegalArgumentException unusable) {
            return List.of();
        }
    }

    /** Of a folder only the classes count, since {@code Class-Path: .} is common and takes in the sweep's own output. */
    private static List<Path> classFiles(Path entry) {
        if (!Files.isDirectory(entry)) {
            return List.of(entry);
        }
        // Unlike Files.walk, this bears with files that vanish meanwhile.
        File[] children = entry.toFile()
                .listFiles(file -> file.getName().endsWith(".class")
                        || (file.isDirectory() && !Files.isSymbolicLink(file.toPath())));
        return children == null
                ? List.of()
                : Stream.of(children)
                        .sorted()
                        .flatMap(child -> classFiles(child.toPath()).stream())
                        .toList();
    }
}
