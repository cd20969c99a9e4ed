package dev.deuce.simulator.results;

import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.internal.Release;
import dev.deuce.simulator.internal.RerunCommand;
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

    /** Copies the plug-ins. */
    public Origin {
        plugins = List.copyOf(plugins);
    }

    /** Returns the origin of a comparison that starts now, and reads the plug-ins for their digests. */
    public static Origin of(String channel, List<Path> plugins, @Nullable Double pluginTimeout) {
        return new Origin(
                Release.VERSION, channel, plugins.stream().map(Plugin::of).toList(), pluginTimeout);
    }

    /** Returns what writes the commands that repeat single trials. */
    public Replay replay(Settings settings) {
        List<String> paths = plugins.stream().map(Plugin::path).toList();
        return new Replay(channel, settings, RerunCommand.pluginOptions(paths, pluginTimeout));
    }

    /**
     * Returns the name under which a coding of this comparison plays the same moves today. Before version 0.3, {@code
     * resilient} was built for a noise of 0.01 whatever it met.
     */
    public String nameToday(String coding) {
        return coding.equals("resilient") && version.startsWith("0.2.") ? "resilient:noise=0.01" : coding;
    }
}
