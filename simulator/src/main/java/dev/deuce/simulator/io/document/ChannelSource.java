package dev.deuce.simulator.io.document;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
import dev.deuce.core.constraint.Validator;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a spec or a file describes: a channel, or a constraint, whose automaton is built only if it is needed. */
public final class ChannelSource {
    // Names that came after the first release were paths in it, so they give way to a file.
    private static final List<String> ALWAYS_BUILT_IN = List.of("rps", "rll");

    private final @Nullable Channel channel;
    private final @Nullable Constraint constraint;
    private @Nullable Automaton automaton;

    private ChannelSource(@Nullable Channel channel, @Nullable Constraint constraint) {
        this.channel = channel;
        this.constraint = constraint;
    }

    /**
     * Returns what is built in under a name, or else reads the file at that path.
     *
     * @throws IllegalArgumentException if the parameters of a built-in one are wrong
     * @throws IOException if there is no such file, or it is refused
     */
    public static ChannelSource of(String specOrPath) throws IOException {
        if (isBuiltIn(specOrPath)) {
            return builtIn(specOrPath);
        }
        try {
            Path file = Path.of(specOrPath);
            if (specOrPath.isEmpty() || Files.notExists(file)) {
                throw new IOException("unknown channel '" + specOrPath + "': there is no such file, and the built-in"
                        + " channels are " + String.join(", ", Channels.names())
                        + " and dna, as in rps:lead=3,symbols=5 or rll:d=2,k=7; dna always needs its rules, as in"
                        + " dna:run=3,window=10,gc=40-60");
            }
            return read(file);
        } catch (InvalidPathException e) {
            throw new IOException(
                    "'" + specOrPath + "' is neither a built-in channel (" + String.join(", ", Channels.names())
                            + ") nor a path that this system's locale allows; for a name that is not ASCII, set LC_ALL=C.UTF-8",
                    e);
        }
    }

    /** Returns what is built in under a name, whatever files there are. */
    public static ChannelSource builtIn(String spec) {
        return isDna(spec)
                ? new ChannelSource(null, Constraint.named(spec))
                : new ChannelSource(Channels.named(spec), null);
    }

    /** Reads a file of either kind. */
    public static ChannelSource read(Path file) throws IOException {
        String fileName = Document.stem(file);
        Node root = Document.read(file);
        return root instanceof Node.Mapping mapping && ConstraintTree.describesOne(mapping)
                ? new ChannelSource(null, ConstraintTree.read(mapping, fileName))
                : new ChannelSource(ChannelTree.read(root, fileName), null);
    }

    /** Tells whether a text names something built in, with right parameters or wrong, and so is no path. */
    public static boolean isBuiltIn(String specOrPath) {
        return isBuiltIn(specOrPath, null);
    }

    /** The same for paths that are relative to a folder, or with null to the working one. */
    public static boolean isBuiltIn(String specOrPath, @Nullable File folder) {
        String name = specOrPath.split(":", 2)[0].strip();
        return isDna(specOrPath)
                || ALWAYS_BUILT_IN.contains(name)
                || (Channels.names().contains(name) && !new File(folder, specOrPath).isFile());
    }

    /** Returns the file that a text names, if it is a path. */
    public static List<Path> filesOf(String specOrPath) {
        return isBuiltIn(specOrPath) ? List.of() : List.of(Path.of(specOrPath));
    }

    /** The colon is needed, because a channel file may be called {@code dna}. */
    private static boolean isDna(String specOrPath) {
        return specOrPath.matches("(?s)\\s*dna\\s*:.*");
    }

    public String name() {
        return constraint != null
                ? constraint.name()
                : Objects.requireNonNull(channel).name();
    }

    public Optional<Constraint> constraint() {
        return Optional.ofNullable(constraint);
    }

    /**
     * Returns the channel.
     *
     * @throws IOException if it is a constraint with no states, or too many
     */
    public Channel channel() throws IOException {
        try {
            return channel != null ? channel : automaton().toChannel();
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /**
     * Returns the automaton of the sequences.
     *
     * @throws IllegalArgumentException if both sides move, or there are too many states
     */
    public Automaton automaton() {
        if (automaton == null) {
            automaton = constraint != null ? Automaton.of(constraint) : Automaton.of(Objects.requireNonNull(channel));
        }
        return automaton;
    }

    /** See {@link Automaton#stricterRules}. A channel has none. */
    public List<String> stricterRules() {
        return constraint == null ? List.of() : automaton().stricterRules();
    }

    /**
     * Returns the validator of the sequences.
     *
     * @throws IllegalArgumentException if both sides move
     */
    public Validator validator() {
        return constraint != null ? Validator.of(constraint) : Validator.of(Objects.requireNonNull(channel));
    }
}
