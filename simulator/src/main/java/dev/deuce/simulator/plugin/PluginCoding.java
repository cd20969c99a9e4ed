package dev.deuce.simulator.plugin;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.spec.Spec;
import dev.deuce.simulator.internal.watchdog.ContextLoader;
import dev.deuce.simulator.match.CodingException;
import dev.deuce.simulator.match.Watchdog;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** A jar's coding whose name and description were read once, so that listing and choosing it cannot hang. */
record PluginCoding(String name, String description, Coding inner, Watchdog watchdog) implements Coding {
    /** Throws {@link CodingException} if the coding throws or hangs. */
    static PluginCoding create(ServiceLoader.Provider<Coding> provider, Watchdog watchdog) {
        String type = provider.type().getName();
        ClassLoader loader = provider.type().getClassLoader();
        return watchdog.run(() -> {
            Coding coding = watchdog.call(
                    type,
                    "the constructor",
                    () -> ContextLoader.around(loader, ContextLoader.call(loader, () -> construct(provider))));
            String name = watchdog.call(type, "name()", coding::name);
            String description =
                    watchdog.call(type, "description()", () -> Objects.requireNonNullElse(coding.description(), ""));
            return new PluginCoding(
                    name, description.replaceAll("\\p{Cc}+", " ").strip(), coding, watchdog);
        });
    }

    @Override
    public Coding with(Spec spec) {
        try {
            Coding chosen = watchdog.run(() -> watchdog.call(spec.toString(), "with()", () -> inner.with(spec)));
            return new PluginCoding(name, description, chosen, watchdog);
        } catch (CodingException e) {
            if (e.getCause() instanceof IllegalArgumentException refusal) {
                String reason = String.valueOf(refusal.getMessage());
                throw new IllegalArgumentException(reason.startsWith(name) ? reason : spec + ": " + reason, e);
            }
            throw e;
        }
    }

    @Override
    public Coding forNoise(Noise noise) {
        Coding built = Objects.requireNonNull(inner.forNoise(noise), "forNoise() returned null");
        return new PluginCoding(name, description, built, watchdog);
    }

    @Override
    public boolean takesHiddenMoves() {
        return inner.takesHiddenMoves();
    }

    @Override
    public Protocol prepare(Channel channel, Lengths lengths) {
        return inner.prepare(channel, lengths);
    }

    /** Throws what the constructor throws. */
    private static Coding construct(ServiceLoader.Provider<Coding> provider) throws Exception {
        try {
            return provider.get();
        } catch (ServiceConfigurationError e) {
            if (e.getCause() instanceof Exception thrown) {
                throw thrown;
            }
            throw e.getCause() instanceof Error error ? error : e;
        }
    }
}
