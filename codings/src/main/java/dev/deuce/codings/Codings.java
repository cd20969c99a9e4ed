package dev.deuce.codings;

import dev.deuce.core.coding.Coding;
import dev.deuce.core.spec.Spec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** A catalogue of the codings that {@link ServiceLoader} finds. */
public final class Codings {
    /** The name of the coding that is used when none is chosen. */
    public static final String DEFAULT = "arithmetic";

    private final Map<String, Coding> byName = new LinkedHashMap<>();

    private Codings(Iterable<? extends Coding> codings) {
        for (Coding coding : codings) {
            Coding earlier = byName.put(coding.name(), coding);
            if (earlier != null) {
                throw new IllegalArgumentException("two codings are named '" + coding.name() + "': "
                        + earlier.getClass().getName() + " and "
                        + coding.getClass().getName());
            }
        }
    }

    /**
     * Returns the built-in codings and all others on the class path or module path.
     *
     * @throws IllegalArgumentException if two have the same name
     */
    public static Codings installed() {
        return of(ServiceLoader.load(Coding.class, Codings.class.getClassLoader()));
    }

    /**
     * Returns a catalogue of the given codings.
     *
     * @throws IllegalArgumentException if two have the same name
     */
    public static Codings of(Iterable<? extends Coding> codings) {
        return new Codings(codings);
    }

    /**
     * Returns the installed coding that a spec names, with the standard whitening, as the command line plays it.
     *
     * @throws IllegalArgumentException if the name or a parameter is unknown
     */
    public static Coding named(String spec) {
        return installed().find(spec, Whitening.STANDARD);
    }

    /**
     * Returns an installed coding without whitening, as a comparison takes it.
     *
     * @throws IllegalArgumentException if there is none of that name, or it refuses the parameters
     */
    public static Coding unwhitened(String spec) {
        return installed().find(spec, Whitening.NONE);
    }

    /** Returns the coding that {@link #find} has added parameters and whitening to, or any other as it is. */
    public static Coding source(Coding coding) {
        return coding instanceof ChosenCoding chosen ? source(chosen.coding()) : coding;
    }

    /** Tells whether a coding is one of Deuce's own, as it stands or as {@link #find} returned it. */
    public static boolean isBuiltIn(Coding coding) {
        return isBuiltIn(source(coding).getClass());
    }

    /** Tells whether a class is that of one of Deuce's own codings. */
    public static boolean isBuiltIn(Class<?> type) {
        return type.getModule().equals(Codings.class.getModule())
                && type.getName().startsWith(Codings.class.getPackageName() + ".");
    }

    /**
     * Returns a catalogue of these codings and more.
     *
     * @throws IllegalArgumentException if two have the same name
     */
    public Codings plus(Iterable<? extends Coding> more) {
        List<Coding> all = new ArrayList<>(byName.values());
        more.forEach(all::add);
        return new Codings(all);
    }

    /** Returns the names of the codings, in the order in which they were found. */
    public List<String> names() {
        return List.copyOf(byName.keySet());
    }

    /**
     * Returns the description of a coding, even of one that cannot be chosen without parameters.
     *
     * @throws IllegalArgumentException if the name is unknown
     */
    public String description(String name) {
        return known(name).description();
    }

    /**
     * Returns the coding that a spec such as {@code arithmetic} or {@code mine:depth=3} names. Its name is that spec.
     *
     * @throws IllegalArgumentException if the name or a parameter is unknown
     */
    public Coding find(String spec, Whitening whitening) {
        Spec parsed = Spec.parse(spec);
        return new ChosenCoding(parsed, known(parsed.name()).with(parsed), whitening);
    }

    private Coding known(String name) {
        Coding coding = byName.get(name);
        if (coding == null) {
            throw new IllegalArgumentException(
                    "unknown coding '" + name + "'; the known ones are " + String.join(", ", names()));
        }
        return coding;
    }
}
