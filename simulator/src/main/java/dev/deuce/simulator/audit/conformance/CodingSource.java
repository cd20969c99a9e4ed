package dev.deuce.simulator.audit.conformance;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.spec.Spec;
import dev.deuce.simulator.plugin.Plugins;
import dev.deuce.simulator.plugin.guard.CodingException;
import dev.deuce.simulator.plugin.guard.Guard;
import dev.deuce.simulator.plugin.guard.Watchdog;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.BiFunction;

/**
 * Where the coding under test comes from.
 *
 * @param label what to call it before it has told its name
 * @param separateLoaders whether each side gets classes of its own
 * @param builtIn whether the coding is one of Deuce's own
 * @param factory makes a side's coding with some patience; throws {@link CodingException} or {@link Unloadable} if that misbehaves
 */
record CodingSource(
        String label, boolean separateLoaders, boolean builtIn, BiFunction<Side, Duration, Coding> factory) {
    /** Says that a jar's coding threw or hung while it was loaded. */
    static final class Unloadable extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Unloadable(Plugins.Problem problem) {
            super(problem.toString());
        }
    }

    static CodingSource ofInstance(Coding coding) {
        return new CodingSource(
                coding.getClass().getName(),
                false,
                Codings.isBuiltIn(coding),
                (side, patience) -> Guard.around(coding, new Watchdog(patience)));
    }

    static CodingSource ofClass(Class<? extends Coding> type) {
        return new CodingSource(type.getName(), true, Codings.isBuiltIn(type), (side, patience) -> {
            Constructor<?> constructor = constructor(type, side);
            return Guard.make(constructor.getDeclaringClass(), constructor::newInstance, new Watchdog(patience));
        });
    }

    static CodingSource named(String spec, List<Path> jars) {
        String name = Spec.parse(spec).name();
        boolean builtIn = ServiceLoader.load(Coding.class, Codings.class.getClassLoader()).stream()
                .anyMatch(provider -> Codings.isBuiltIn(provider.type())
                        && provider.get().name().equals(name));
        return new CodingSource(spec, true, builtIn, (side, patience) -> {
            // A side's copy of a built-in coding is guarded too, so that what it throws becomes a finding.
            ClassLoader loader = new SideLoader(side, Codings.class.getClassLoader());
            Codings installed = Codings.of(ServiceLoader.load(Coding.class, loader).stream()
                    .map(provider -> Guard.make(provider.type(), provider::get, new Watchdog(patience)))
                    .toList());
            Plugins loaded = Plugins.load(installed, jars, patience);
            if (!loaded.problems().isEmpty() && loaded.problems().stream().allMatch(Plugins.Problem::misbehaved)) {
                throw new Unloadable(loaded.problems().get(0));
            }
            return loaded.orThrow().find(spec, Whitening.NONE);
        });
    }

    private static Constructor<?> constructor(Class<?> type, Side side) {
        try {
            ClassLoader loader = new SideLoader(side, type.getClassLoader());
            Constructor<?> constructor =
                    Class.forName(type.getName(), false, loader).getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(
                    type.getName() + " has no constructor without arguments; check an instance instead", e);
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException(
                    type.getName() + " has no class file to load again; check an instance instead", e);
        }
    }
}
