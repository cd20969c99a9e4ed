package dev.deuce.core.constraint;

import dev.deuce.core.automaton.Exploration;
import dev.deuce.core.automaton.Transitions;
import dev.deuce.core.channel.Capacity;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The smallest deterministic automaton of the sequences that keep a constraint and can go on for ever. It starts in
 * state 0, and may have no states: see {@link #whyNoStates}. It is immutable.
 */
public final class Automaton {
    /** The most states. */
    public static final int MAX_STATES = 2_000_000;

    /** The most states times symbols. */
    public static final int MAX_ENTRIES = 16_000_000;

    private final String name;
    private final String alphabet;
    private final Compilation compilation;
    private final Transitions table;

    /** The rules as they were written, if merging their windows changed them. */
    private final @Nullable List<Rule> unmergedRules;

    private Automaton(String name, String alphabet, Compilation compilation, @Nullable List<Rule> unmergedRules) {
        this.unmergedRules = unmergedRules;
        this.name = name;
        this.alphabet = alphabet;
        this.compilation = compilation;
        table = compilation.minimal();
    }

    /**
     * Builds the automaton of a constraint, which takes seconds for a million states. A window that would need too many
     * states is replaced: see {@link #stricterRules}. Windows of one length that count the same symbols, or all the
     * others, are merged first, so that their spelling does not matter.
     *
     * @throws IllegalArgumentException naming the rule to relax, if there are too many states even so
     */
    public static Automaton of(Constraint constraint) {
        String alphabet = Alphabets.sorted(constraint.alphabet());
        String name = constraint.name();
        List<Rule> merged = MergedWindows.of(alphabet, constraint.rules());
        if (!merged.equals(constraint.rules())) {
            try {
                return new Automaton(name, alphabet, Compilation.of(name, alphabet, merged), constraint.rules());
            } catch (IllegalArgumentException e) {
                // As they were written the rules may still fit, and otherwise the error names one of the user's own.
            }
        }
        return new Automaton(name, alphabet, Compilation.of(name, alphabet, constraint.rules()), null);
    }

    /**
     * Returns the automaton of a channel on which only A moves. The symbols are the names of A's moves if each is a
     * character that an alphabet may hold. Otherwise they are 0 to 9, A to Z, a to z, + and /, in the order of the moves.
     *
     * @throws IllegalArgumentException if B has more than one move
     */
    public static Automaton of(Channel channel) {
        String moves = Alphabets.ofMoves(channel);
        String alphabet = Alphabets.sorted(moves);
        Transitions table = Exploration.from(
                channel.start(),
                alphabet.length(),
                (state, symbol) -> channel.next((int) state, moves.indexOf(alphabet.charAt(symbol)), 0));
        return new Automaton(channel.name(), alphabet, new Compilation(table.minimal(), List.of(), List.of()), null);
    }

    /**
     * Returns the automaton of the same constraint with its windows left as they were written, which earlier releases
     * stored files with. It is built at each call. The result is empty if it is the same as this one, has no states or
     * has too many.
     */
    public Optional<Automaton> unmerged() {
        if (unmergedRules == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(new Automaton(name, alphabet, Compilation.of(name, alphabet, unmergedRules), null))
                    .filter(other -> other.states() > 0 && Transitions.SMALLEST_FIRST.compare(other.table, table) != 0);
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** Returns the name of the constraint or channel. */
    public String name() {
        return name;
    }

    /** Returns the symbols in the order of their codes. A symbol's number is its index here. */
    public String alphabet() {
        return alphabet;
    }

    /** Returns the number of states. */
    public int states() {
        return table.states();
    }

    /**
     * Returns the state after a symbol, or {@link Channel#FORBIDDEN}.
     *
     * @throws IndexOutOfBoundsException if the state or the symbol does not exist
     */
    public int next(int state, int symbol) {
        return table.next(Objects.checkIndex(state, states()), Objects.checkIndex(symbol, alphabet.length()));
    }

    /**
     * Returns a sentence for each window that had too many states, and is met through a running sum that implies it. If
     * there is one, the automaton allows only some of the sequences that keep the constraint.
     */
    public List<String> stricterRules() {
        return compilation.replacements().stream().map(StricterSum::toString).toList();
    }

    /**
     * Returns, as a clause for a message, whether the rules contradict each other or only the {@link #stricterRules}
     * clash.
     *
     * @throws IllegalStateException if there are states
     */
    public String whyNoStates() {
        if (states() > 0) {
            throw new IllegalStateException(name + " has states");
        }
        if (compilation.replacements().isEmpty()) {
            return "the rules contradict each other, so no sequence can go on for ever";
        }
        Automaton others = withoutReplacedWindows();
        return others.states() == 0
                ? others.whyNoStates()
                : "the stricter sums that Deuce puts in place of long windows clash with each other or with the other"
                        + " rules, though the rules as written may hold; write a runningSum in place of those windows";
    }

    /**
     * Computes the capacity of the constraint, in bits a symbol. With {@link #stricterRules}, the achieved value is that
     * of this automaton, and the upper bound that of the other rules alone. The work is bounded, so the two may also stay
     * apart on an automaton that mixes slowly, such as that of a running sum with thousands of levels.
     */
    public Capacity capacity() {
        Capacity own = CapacityBounds.of(table);
        if (compilation.replacements().isEmpty()) {
            return own;
        }
        return new Capacity(own.achieved(), withoutReplacedWindows().capacity().upperBound());
    }

    private Automaton withoutReplacedWindows() {
        return of(new Constraint(name, alphabet, compilation.exactRules()));
    }

    /**
     * Returns the channel on which A plays the symbols and B has the one move {@code -}. A state's name is its number.
     * The channel's name tells if it has {@link #stricterRules}.
     *
     * @throws IllegalArgumentException if there are no states, or more than {@link Channel#MAX_STATES}
     */
    public Channel toChannel() {
        if (states() == 0) {
            throw new IllegalArgumentException(name + ": " + whyNoStates());
        }
        if (states() > Channel.MAX_STATES) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "%s: the constraint has %,d states, and a channel may have %d; limits, encode, decode and validate"
                            + " take it as it is",
                    name,
                    states(),
                    Channel.MAX_STATES));
        }
        List<String> moves = alphabet.chars().mapToObj(Character::toString).toList();
        List<String> states =
                IntStream.range(0, states()).mapToObj(Integer::toString).toList();
        String shown = compilation.replacements().isEmpty() ? name : name + " (stricter rules)";
        ChannelBuilder builder = Channel.builder(shown, moves, List.of("-"), states);
        for (int state = 0; state < states.size(); state++) {
            for (int symbol = 0; symbol < moves.size(); symbol++) {
                int next = table.next(state, symbol);
                if (next != Transitions.FORBIDDEN) {
                    builder.allow(states.get(state), moves.get(symbol), "-", states.get(next));
                }
            }
        }
        return builder.build();
    }
}
