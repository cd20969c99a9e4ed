package dev.deuce.simulator.audit.conformance;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.spec.Spec;
import dev.deuce.simulator.internal.watchdog.ContextLoader;
import dev.deuce.simulator.match.CodingException;
import dev.deuce.simulator.match.Watchdog;
import dev.deuce.simulator.plugin.Plugins;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Where the coding under test comes from.
 *
 * @param label what to call it before it has told its name
 * @param separateLoaders whether each side gets classes of its own
 * @param builtIn whether the coding is one of Deuce's own
 * @param factory makes a side's coding; throws {@link CodingException} or {@link Unloadable} if that misbehaves
 */
record CodingSource(
        String label, boolean separateLoaders, boolean builtIn, BiFunction<Side, Watchdog, Coding> factory) {
    /** Says that a jar's coding threw or hung while it was loaded. */
    static final class Unloadable extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Unloadable(Plugins.Problem problem) {
            super(problem.toString());
        }
    }

    static CodingSource ofInstance(Coding coding) {
        return new CodingSource(
                coding.getClass().getName(), false, Codings.isBuiltIn(coding), (side, watchdog) -> coding);
    }

    static CodingSource ofClass(Class<? extends Coding> type, String parameters) {
        Optional<Coding> builtIn =
                builtInCodings().filter(coding -> coding.getClass() == type).findFirst();
        if (builtIn.isPresent()) {
            return named(builtIn.get().name() + (parameters.isEmpty() ? "" : ":" + parameters), List.of());
        }
        String label = type.getName();
        return new CodingSource(
                label,
                true,
                false,
                (side, watchdog) -> watchdog.run(() -> {
                    Constructor<?> constructor = constructor(type, side);
                    Coding coding = watchdog.call(
                            label,
                            "the constructor",
                            () -> make(constructor.getDeclaringClass(), constructor::newInstance));
                    if (parameters.isEmpty()) {
                        return coding;
                    }
                    Coding watched = watchdog.watch(coding);
                    return Codings.of(List.of(watched)).find(watched.name() + ":" + parameters, Whitening.NONE);
                }));
    }

    static CodingSource named(String spec, List<Path> jars) {
        String name = Spec.parse(spec).name();
        boolean builtIn = builtInCodings().anyMatch(coding -> coding.name().equals(name));
        return new CodingSource(spec, true, builtIn, (side, watchdog) -> {
            ClassLoader loader = new SideLoader(side, Codings.class.getClassLoader());
            Codings installed = Codings.of(ServiceLoader.load(Coding.class, loader).stream()
                    .map(provider -> isBuiltIn(provider) ? provider.get() : make(provider.type(), provider::get))
                    .toList());
            Plugins loaded = Plugins.load(installed, jars, watchdog);
            if (!loaded.problems().isEmpty() && loaded.problems().stream().allMatch(Plugins.Problem::misbehaved)) {
                throw new Unloadable(loaded.problems().get(0));
            }
            return loaded.orThrow().find(spec, Whitening.NONE);
        });
    }

    private static Stream<Coding> builtInCodings() {
        return ServiceLoader.load(Coding.class, Codings.class.getClassLoader()).stream()
                .filter(CodingSource::isBuiltIn)
                .map(ServiceLoader.Provider::get);
    }

    private static boolean isBuiltIn(ServiceLoader.Provider<Coding> provider) {
        return provider.type().getName().startsWith(Codings.class.getPackageName() + ".");
    }

    /** A side's copy of a coding must find that side's copies of its services. */
    private static Coding make(Class<?> type, Callable<?> constructor) {
        ClassLoader loader = type.getClassLoader();
        return ContextLoader.around(loader, (Coding) ContextLoader.call(loader, constructor));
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
