package dev.deuce.codings.subdivision;

import dev.deuce.codings.subdivision.play.BatchPlan;
import dev.deuce.codings.subdivision.play.SubdivisionProtocol;
import dev.deuce.codings.subdivision.search.Budget;
import dev.deuce.codings.subdivision.search.Grid;
import dev.deuce.codings.subdivision.search.Repertoire;
import dev.deuce.codings.subdivision.search.Table;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.UnheardSide;
import dev.deuce.core.spec.Spec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** The coding for channels that hide moves. It subdivides the unit square by trees that a seeded search finds. */
public final class Subdivision implements Coding {
    /** The name of the coding. */
    public static final String NAME = "subdivision";

    private static final int MAX_MOVES = 4;
    private static final int MAX_STEPS = 6;
    private static final int MAX_STARTS = 10_000;
    private static final List<Budget> STANDARD =
            List.of(new Budget(3, 3, 0, 64), new Budget(3, 2, 2, 96), new Budget(4, 1, 3, 96));
    private static final int MOST_KEPT = 16;

    private record Search(Channel channel, List<Budget> budgets) {}

    // The search does not depend on the lengths, so the last few are kept.
    private static final Map<Search, Repertoire> FOUND = Collections.synchronizedMap(new LinkedHashMap<>() {
        private static final long serialVersionUID = 1;

        @Override
        protected boolean removeEldestEntry(Map.Entry<Search, Repertoire> eldest) {
            return size() > MOST_KEPT;
        }
    });

    private final List<Budget> budgets;

    /** Makes the coding with the standard budgets. */
    public Subdivision() {
        this(STANDARD);
    }

    private Subdivision(List<Budget> budgets) {
        this.budgets = budgets;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String description() {
        return "for channels that hide moves, by a search; subdivision:posts=0 plays without posts";
    }

    @Override
    public boolean takesHiddenMoves() {
        return true;
    }

    /** {@code posts} caps the posts of every search, and {@code atoms} or {@code rounds} adds one to the standard ones. */
    @Override
    public Subdivision with(Spec spec) {
        spec.allowOnly("posts", "atoms", "rounds", "starts");
        int posts = parameter(spec, "posts", 0, MAX_STEPS).orElse(3);
        OptionalInt atoms = parameter(spec, "atoms", 2, Grid.MAX_ATOMS);
        OptionalInt rounds = parameter(spec, "rounds", 1, MAX_STEPS);
        OptionalInt starts = parameter(spec, "starts", 1, MAX_STARTS);
        List<Budget> chosen = new ArrayList<>();
        for (Budget budget : STANDARD) {
            if (budget.posts() == 0 || posts > 0) {
                chosen.add(new Budget(
                        budget.atoms(),
                        budget.rounds(),
                        Math.min(posts, budget.posts()),
                        starts.orElse(budget.starts())));
            }
        }
        if (atoms.isPresent() || rounds.isPresent()) {
            chosen.add(new Budget(atoms.orElse(3), rounds.orElse(3), posts, starts.orElse(96)));
        }
        return new Subdivision(chosen);
    }

    @Override
    public Protocol prepare(Channel channel, Lengths lengths) {
        return new SubdivisionProtocol(strategy(channel, lengths), channel, lengths);
    }

    /** Tells whether a spec names this coding. */
    public static boolean isNamedBy(String coding) {
        return coding.split(":", 2)[0].strip().equals(NAME);
    }

    /** Returns the trees that a spec of this coding plays at some lengths, or declines as {@link #prepare} does. */
    public static StrategyView view(String coding, String channelName, Channel channel, Lengths lengths) {
        if (!isNamedBy(coding)) {
            throw new IllegalArgumentException("only " + NAME + " has a strategy to show, not '" + coding
                    + "'; deuce limits shows the best splits on a channel that hides no moves");
        }
        Spec spec = Spec.parse(coding);
        Repertoire found = new Subdivision().with(spec).strategy(channel, lengths);
        return StrategyView.of(channelName, spec.toString(), BatchPlan.treesPlayed(found, lengths), channel, lengths);
    }

    private Repertoire strategy(Channel channel, Lengths lengths) {
        int moves = Math.max(channel.moves(Side.A).size(), channel.moves(Side.B).size());
        if (channel.states().size() > 1 || moves > MAX_MOVES) {
            throw new DeclinedException("it needs a channel with one state and up to " + MAX_MOVES
                    + " moves a side, but " + channel + " has "
                    + (channel.states().size() > 1 ? channel.states().size() + " states" : moves + " moves"));
        }
        Repertoire strategy = FOUND.computeIfAbsent(
                new Search(channel, budgets), search -> Repertoire.search(new Table(channel), budgets));
        for (Side side : Side.values()) {
            if (lengths.sentBy(side) > 0 && !strategy.oneWay().containsKey(side)) {
                throw UnheardSide.declined(side);
            }
        }
        return strategy;
    }

    private static OptionalInt parameter(Spec spec, String key, int least, int most) {
        OptionalInt value = spec.integer(key);
        if (value.isPresent() && (value.getAsInt() < least || value.getAsInt() > most)) {
            throw new IllegalArgumentException(
                    NAME + ": " + key + " must be from " + least + " to " + most + ", not " + value.getAsInt());
        }
        return value;
    }
}
