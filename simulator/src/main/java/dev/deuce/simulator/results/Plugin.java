package dev.deuce.simulator.results;

import dev.deuce.simulator.internal.files.Sha256;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A jar or a folder of classes, known by its content.
 *
 * @param path where it was
 * @param sha256 the digest of the jar, or of the names and contents of all files in the folder; null if it could not
 *     be read
 */
@SuppressWarnings("exports") // Callers need not read the nullness annotations.
public record Plugin(String path, @Nullable String sha256) {
    /** Reads a jar or a folder as it is now. */
    public static Plugin of(Path path) {
        try {
            return new Plugin(path.toString(), Files.isDirectory(path) ? ofFolder(path) : ofFile(path));
        } catch (IOException | UncheckedIOException reportedByTheLoader) {
            return new Plugin(path.toString(), null);
        }
    }

    private static String ofFolder(Path folder) throws IOException {
        SortedMap<String, Path> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            all.filter(Files::isRegularFile)
                    .forEach(file ->
                            files.put(folder.relativize(file).toString().replace(File.separatorChar, '/'), file));
        }
        StringBuilder listing = new StringBuilder();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            listing.append(ofFile(file.getValue()))
                    .append("  ")
                    .append(file.getKey())
                    .append('\n');
        }
        return Sha256.of(listing.toString());
    }

    private static String ofFile(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException(file + " is no regular file, and might never end");
        }
        return Sha256.of(file);
    }
}
