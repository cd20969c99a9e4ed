package dev.deuce.simulator.plugin;

import dev.deuce.codings.Codings;
import dev.deuce.simulator.plugin.guard.Watchdog;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The codings of some jars beside the installed ones, and what could not be loaded.
 *
 * <p>Every load gives each jar a new class loader. It takes the JDK and Deuce from outside, even if the jar has copies,
 * and every other class and resource from the jar alone. It is the thread's context class loader during every call into
 * the jar's codings. Plug-ins are not sandboxed.
 *
 * @param codings the installed codings, then the usable ones of each jar in order
 * @param problems what was left out, and why
 */
public record Plugins(Codings codings, List<Problem> problems) {
    /**
     * A jar, or a coding in it, that cannot be used.
     *
     * @param jar the file as it was given
     * @param coding the coding's name, or else its class; nothing if the whole jar is at fault
     * @param reason what is wrong
     * @param misbehaved whether the coding's own code threw or hung, as opposed to a fault in the packaging
     */
    public record Problem(Path jar, Optional<String> coding, String reason, boolean misbehaved) {
        @Override
        public String toString() {
            return jar + ": " + coding.map(name -> name + ": ").orElse("") + reason;
        }
    }

    /** Copies the problems. */
    public Plugins {
        problems = List.copyOf(problems);
    }

    /** Loads jars, or folders of classes, beside {@link Codings#installed}, with the default patience. */
    public static Plugins load(List<Path> jars) {
        return load(Codings.installed(), jars, Watchdog.DEFAULT_PATIENCE);
    }

    /**
     * Loads jars, or folders of classes, beside the given codings. A jar given twice counts once. Of two codings with
     * one name the first is kept and the second is a problem.
     *
     * @param patience the wait for each coding's constructor, {@code name}, {@code description} and, later, {@code with}
     */
    public static Plugins load(Codings installed, List<Path> jars, Duration patience) {
        PluginLoader loading = new PluginLoader(installed, new Watchdog(patience));
        jars.forEach(loading::add);
        return loading.result();
    }

    /**
     * Returns the codings, if all could be loaded.
     *
     * @throws IllegalArgumentException with a line for each problem, if there is any
     */
    public Codings orThrow() {
        if (!problems.isEmpty()) {
            throw new IllegalArgumentException(
                    problems.stream().map(Problem::toString).collect(Collectors.joining(System.lineSeparator())));
        }
        return codings;
    }
}
