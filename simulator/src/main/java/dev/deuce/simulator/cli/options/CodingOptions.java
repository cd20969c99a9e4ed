package dev.deuce.simulator.cli.options;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.codings.subdivision.Subdivision;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.simulator.cli.output.ExitException;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.plugin.Plugins;
import dev.deuce.simulator.plugin.guard.Guard;
import dev.deuce.simulator.plugin.guard.Watchdog;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code --coding} and {@code --plugin}, for the commands that run one coding. */
public final class CodingOptions {
    @Option(
            names = "--coding",
            paramLabel = "NAME",
            description = "The coding, with its parameters if it has any (default: that of --plugin; without one "
                    + Codings.DEFAULT + ", or " + Subdivision.NAME + " on a channel that hides moves).")
    private @Nullable String given;

    @Mixin
    private PluginOption plugins;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    private @Nullable Codings loaded;

    // That of the coding that was last watched.
    private String spec = "";

    /** Returns what the user typed, or else the plug-in's coding, or else the default for the channel. */
    public String spec(Channel channel) {
        if (given != null) {
            return given;
        }
        if (jars().isEmpty()) {
            return channel.hidesMoves() ? Subdivision.NAME : Codings.DEFAULT;
        }
        List<String> added = new ArrayList<>(available().names());
        added.removeAll(Environment.of(command).codings().names());
        if (added.size() != 1) {
            throw new IllegalArgumentException(
                    added.isEmpty()
                            ? "--plugin adds no coding to the installed ones; choose one with --coding"
                            : "--plugin adds " + added.size() + " codings; choose one with --coding: "
                                    + String.join(", ", added));
        }
        return added.get(0);
    }

    public List<Path> jars() {
        return plugins.jars();
    }

    public Duration patience() {
        return plugins.patience();
    }

    /** Returns the chosen coding, for use within {@link #run}. Any problem with a plug-in stops the command. */
    public Coding watched(Channel channel, Whitening whitening) {
        spec = spec(channel);
        return Guard.around(available().find(spec, whitening), watchdog());
    }

    /** Runs work that calls into the {@link #watched} coding, and stops the command if it declines or hangs. */
    public <T, E extends Exception> T run(Watchdog.Task<T, E> work) throws E {
        try {
            return watchdog().run(work);
        } catch (DeclinedException e) {
            throw new IllegalArgumentException(spec + " declines: " + e.getMessage(), e);
        } catch (IllegalStateException | IndexOutOfBoundsException e) {
            // The call returned, but with a move, a state or shares that cannot be.
            throw new ExitException(
                    ExitStatus.EXAMINED_FAILED, spec + ": gave an impossible answer: " + e.getMessage());
        }
    }

    private Watchdog watchdog() {
        return new Watchdog(patience());
    }

    private Codings available() {
        if (loaded == null) {
            Plugins found = plugins.load(Environment.of(command).codings());
            try {
                loaded = found.orThrow();
            } catch (IllegalArgumentException e) {
                throw new ExitException(PluginOption.status(found.problems()), String.valueOf(e.getMessage()));
            }
        }
        return loaded;
    }
}
