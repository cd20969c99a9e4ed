package dev.deuce.simulator.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.deuce.simulator.internal.files.Sha256;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A jar or a folder of classes, known by its content.
 *
 * @param path where it was
 * @param sha256 the digest of the jar, or of the names and contents of all files in the folder; null if it could not
 *     be read
 */
public record Plugin(
        @JsonProperty(required = true) String path,
        @Nullable String sha256) {
    /** Reads a jar or a folder as it is now. */
    public static Plugin of(Path path) {
        try {
            return new Plugin(path.toString(), Sha256.of(path));
        } catch (IOException | UncheckedIOException reportedByTheLoader) {
            return new Plugin(path.toString(), null);
        }
    }
}
