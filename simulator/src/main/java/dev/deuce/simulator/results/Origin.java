package dev.deuce.simulator.results;

import dev.deuce.simulator.experiment.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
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
    private static final String RUNNING_VERSION = recordedVersion();

    /** Copies the plug-ins. */
    public Origin {
        plugins = List.copyOf(plugins);
    }

    /** Returns the origin of a comparison that starts now, and reads the plug-ins for their digests. */
    public static Origin of(String channel, List<Path> plugins, @Nullable Double pluginTimeout) {
        return new Origin(
                RUNNING_VERSION, channel, plugins.stream().map(Plugin::of).toList(), pluginTimeout);
    }

    /** Returns the version of Deuce that is running. */
    public static String runningVersion() {
        return RUNNING_VERSION;
    }

    /** Returns what writes the commands that repeat single trials. */
    public Replay replay(Settings settings) {
        List<String> words = new ArrayList<>();
        plugins.forEach(plugin -> words.addAll(List.of("--plugin", plugin.path())));
        if (pluginTimeout != null) {
            words.addAll(List.of("--plugin-timeout", pluginTimeout.toString()));
        }
        return new Replay(channel, settings, words);
    }

    private static String recordedVersion() {
        Properties recorded = new Properties();
        try (InputStream in =
                Origin.class.getResourceAsStream("/META-INF/maven/dev.deuce/deuce-simulator/pom.properties")) {
            if (in != null) {
                recorded.load(in);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return recorded.getProperty("version", "(not run from a jar)");
    }
}
