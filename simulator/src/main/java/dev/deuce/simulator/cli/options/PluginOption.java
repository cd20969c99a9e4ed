package dev.deuce.simulator.cli.options;

import dev.deuce.codings.Codings;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.plugin.Plugins;
import dev.deuce.simulator.plugin.guard.Watchdog;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --plugin} and {@code --plugin-timeout}. */
public final class PluginOption {

    private static final double LEAST_SECONDS = 0.001;
    private static final long MOST_SECONDS = 1_000_000;

    @Option(
            names = "--plugin",
            paramLabel = "JAR",
            description = "A jar or a folder of classes with more codings; repeatable. It is not sandboxed.")
    private List<Path> jars = new ArrayList<>();

    @Option(
            names = "--plugin-timeout",
            paramLabel = "SECONDS",
            description = "Give up on a plug-in when one call into it takes so long (default: 10).")
    private @Nullable Double seconds;

    public List<Path> jars() {
        return List.copyOf(jars);
    }

    public Duration patience() {
        if (seconds == null) {
            return Watchdog.DEFAULT_PATIENCE;
        }
        if (!(seconds >= LEAST_SECONDS && seconds <= MOST_SECONDS)) {
            throw new IllegalArgumentException("--plugin-timeout must be from " + LEAST_SECONDS + " to " + MOST_SECONDS
                    + " seconds, not " + seconds);
        }
        return Duration.ofMillis(Math.round(seconds * 1000));
    }

    public Plugins load(Codings installed) {
        return Plugins.load(installed, jars, patience());
    }

    /** The value of {@code --plugin-timeout}, if it was given. */
    public @Nullable Double seconds() {
        return seconds;
    }

    /** A fault in the packaging is bad input; a coding that throws or hangs was examined and failed. */
    public static int status(List<Plugins.Problem> problems) {
        if (problems.isEmpty()) {
            return ExitStatus.SUCCESS;
        }
        return problems.stream().allMatch(Plugins.Problem::misbehaved)
                ? ExitStatus.EXAMINED_FAILED
                : ExitStatus.BAD_INPUT;
    }
}
