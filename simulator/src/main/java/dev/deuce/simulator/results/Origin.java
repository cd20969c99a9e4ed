package dev.deuce.simulator.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.io.files.Sha256;
import dev.deuce.simulator.results.saved.Release;
import dev.deuce.simulator.results.saved.Replay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a comparison ran on, beyond its {@link Settings}.
 *
 * @param version the version of Deuce
 * @param channel the channel as {@code --channel} takes it: a built-in one, or the path of a file
 * @param plugins the plug-ins that were loaded
 * @param pluginTimeout the seconds of {@code --plugin-timeout}; null for the default
 */
public record Origin(
        String version,
        String channel,
        List<Plugin> plugins,
        @Nullable Double pluginTimeout) {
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

    /** Copies the plug-ins. */
    public Origin {
        plugins = List.copyOf(plugins);
    }

    /** Returns the origin of a comparison that starts now, and reads the plug-ins for their digests. */
    public static Origin of(String channel, List<Path> plugins, @Nullable Double pluginTimeout) {
        return new Origin(
                Release.VERSION, channel, plugins.stream().map(Plugin::of).toList(), pluginTimeout);
    }

    Replay replay(Settings settings) {
        return new Replay(channel, settings, plugins.stream().map(Plugin::path).toList(), pluginTimeout);
    }

    /**
     * Returns the name under which a coding of this comparison plays the same moves today. Before version 0.3, {@code
     * resilient} was built for a noise of 0.01 whatever it met.
     */
    public String nameToday(String coding) {
        return coding.equals("resilient") && version.startsWith("0.2.") ? "resilient:noise=0.01" : coding;
    }
}
