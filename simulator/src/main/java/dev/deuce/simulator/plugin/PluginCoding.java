package dev.deuce.simulator.plugin;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.spec.Spec;
import dev.deuce.simulator.match.CodingException;
import dev.deuce.simulator.match.Watchdog;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;

/** A jar's coding whose name and description were read once, so that listing and choosing it cannot hang. */
record PluginCoding(String name, String description, Coding inner, Watchdog watchdog) implements Coding {
    /** Throws {@link CodingException} if the coding throws or hangs. */
    static PluginCoding create(Constructor<? extends Coding> constructor, Watchdog watchdog) {
        String type = constructor.getName();
        return watchdog.run(() -> {
            Coding coding = watchdog.call(type, "the constructor", () -> construct(constructor));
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
    public Protocol prepare(Channel channel, Lengths lengths) {
        return inner.prepare(channel, lengths);
    }

    private static Coding construct(Constructor<? extends Coding> constructor) throws Exception {
        try {
            return constructor.newInstance();
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof Exception thrown ? thrown : e;
        }
    }
}
