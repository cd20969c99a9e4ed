package dev.deuce.core.game.heaps;

import dev.deuce.core.game.Value;
import dev.deuce.core.game.internal.Scores;

/** An immutable set of starts, described by how the game goes from them. A ply is one player's move. */
public final class StartSet {
    /** The first player can force a win. */
    public static final StartSet WIN = new StartSet("W", Scores.NO_HORIZON, (score, flags) -> score > 0);
    /** The second player can force a win. */
    public static final StartSet LOSS = new StartSet("L", Scores.NO_HORIZON, (score, flags) -> score < 0);
    /** Neither player can force a win. */
    public static final StartSet DRAW = new StartSet("draw", Scores.NO_HORIZON, (score, flags) -> score == 0);
    /** Some first move leaves the game running and lets the second player win with the next move. */
    public static final StartSet BLUNDER =
            new StartSet("blunder", 2, (score, flags) -> (flags & StartScores.BLUNDER) != 0);
    /** Some first move loses at once. */
    public static final StartSet OVERSHOOT =
            new StartSet("overshoot", 1, (score, flags) -> (flags & StartScores.OVERSHOOT) != 0);

    static final int MAX_TURNS = 100_000_000;

    @FunctionalInterface
    interface Test {
        boolean holds(int score, int flags);
    }

    /** How far ahead a search must look to tell. */
    final int plies;

    final Test test;
    final boolean bySum;
    private final String text;

    private StartSet(String text, int plies, Test test) {
        this(text, plies, test, false);
    }

    private StartSet(String text, int plies, Test test, boolean bySum) {
        this.text = text;
        this.plies = plies;
        this.test = test;
        this.bySum = bySum;
    }

    /**
     * Returns {@code Wn}: the first player can force a win within {@code 2n - 1} plies, and not within {@code 2n - 3}.
     *
     * @throws IllegalArgumentException if {@code n} is not from 1 to 10^8
     */
    public static StartSet winIn(int n) {
        checkTurns("W", n, 1);
        return new StartSet("W" + n, 2 * n - 1, (score, flags) -> score > 0 && turns(score, flags) == n);
    }

    /**
     * Returns {@code Ln}: the second player can force a win within {@code 2n} plies, and not within {@code 2n - 2}. In
     * {@code L0} the first player has no legal move.
     *
     * @throws IllegalArgumentException if {@code n} is not from 0 to 10^8
     */
    public static StartSet lossIn(int n) {
        checkTurns("L", n, 0);
        return new StartSet("L" + n, 2 * n, (score, flags) -> score < 0 && turns(score, flags) == n);
    }

    /** Returns the {@code n} of the set {@code Wn} or {@code Ln} that holds the starts of a value; 0 for a draw. */
    public static int turns(Value value) {
        return Count.PLIES.turns(value);
    }

    /** Returns the starts in both sets. */
    public StartSet and(StartSet other) {
        return join("&", other, (score, flags) -> test.holds(score, flags) && other.test.holds(score, flags));
    }

    /** Returns the starts in either set. */
    public StartSet or(StartSet other) {
        return join("|", other, (score, flags) -> test.holds(score, flags) || other.test.holds(score, flags));
    }

    /** Returns all other starts. */
    public StartSet negate() {
        return new StartSet("!" + asOperand(), plies, (score, flags) -> !test.holds(score, flags));
    }

    /**
     * Returns this set with its {@code Wn} and {@code Ln} counted in a given way. A set that is built from others counts
     * {@link Count#PLIES} where they do not say otherwise.
     *
     * @since 0.2
     */
    public StartSet counting(Count count) {
        return count == Count.PLIES
                ? this
                : new StartSet(
                        text,
                        plies == Scores.NO_HORIZON ? plies : plies + 1,
                        (score, flags) -> test.holds(score, flags | StartScores.OWN_MOVES),
                        bySum);
    }

    /** See {@link Question#bySum}. */
    StartSet bySum() {
        return new StartSet(text, plies, test, true);
    }

    /** Returns the set in the notation of the command line. */
    @Override
    public String toString() {
        return bySum ? "sum " + text : text;
    }

    private StartSet join(String sign, StartSet other, Test both) {
        return new StartSet(asOperand() + sign + other.asOperand(), Math.max(plies, other.plies), both);
    }

    private String asOperand() {
        return text.contains("&") || text.contains("|") ? "(" + text + ")" : text;
    }

    private static int turns(int score, int flags) {
        Count count = (flags & StartScores.OWN_MOVES) == 0 ? Count.PLIES : Count.OWN_MOVES;
        return count.turns(score > 0, Scores.plies(score));
    }

    private static void checkTurns(String name, int n, int least) {
        if (n < least || n > MAX_TURNS) {
            throw new IllegalArgumentException(name + "n needs an n from " + least + " to " + MAX_TURNS + ", not " + n);
        }
    }
}
