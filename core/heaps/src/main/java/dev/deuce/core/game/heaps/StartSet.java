package dev.deuce.core.game.heaps;

import dev.deuce.core.game.internal.Scores;
import java.util.function.IntBinaryOperator;

/** An immutable set of starts, described by how the game goes from them. A ply is one player's move. */
public final class StartSet {
    // The reasons for which a start can be in a set: its class, its unlucky moves, or not being in another set.
    static final int BY_CLASS = 1;
    static final int BY_MOVES = 2;
    private static final int BY_ABSENCE = 4;

    /** The first player can force a win. */
    public static final StartSet WIN = ofValues("W", Scores.NO_HORIZON, (score, flags) -> score > 0 ? BY_CLASS : 0);

    /** The second player can force a win. */
    public static final StartSet LOSS = ofValues("L", Scores.NO_HORIZON, (score, flags) -> score < 0 ? BY_CLASS : 0);

    /** Neither player can force a win. */
    public static final StartSet DRAW =
            ofValues("draw", Scores.NO_HORIZON, (score, flags) -> score == 0 ? BY_CLASS : 0);

    /** Some first move leaves the game running and lets the second player win with the next move. */
    public static final StartSet BLUNDER = ofUnluckyMoves("blunder", 2, StartScores.BLUNDER);

    /** Some first move loses at once. */
    public static final StartSet OVERSHOOT = ofUnluckyMoves("overshoot", 1, StartScores.OVERSHOOT);

    static final int MAX_TURNS = 100_000_000;

    @FunctionalInterface
    interface Test {
        /** Returns every reason for which a start is in the set, so 0 if it is not. */
        int reasons(int score, int flags);
    }

    /** How far ahead a search must look to tell, in a game without an overshoot condition and in one with it. */
    private record Depth(int plain, int withOvershoot) {
        static Depth of(int plies, Count count) {
            return new Depth(plies, count == Count.PLIES || plies == Scores.NO_HORIZON ? plies : plies + 1);
        }

        Depth max(Depth other) {
            return new Depth(Math.max(plain, other.plain), Math.max(withOvershoot, other.withOvershoot));
        }
    }

    final Test test;
    final boolean bySum;
    private final String text;
    private final Depth depth;

    private StartSet(String text, Depth depth, Test test, boolean bySum) {
        this.text = text;
        this.depth = depth;
        this.test = test;
        this.bySum = bySum;
    }

    private static StartSet ofValues(String text, int plies, Test test) {
        return new StartSet(text, Depth.of(plies, Count.OWN_MOVES), test, false);
    }

    private static StartSet ofUnluckyMoves(String text, int plies, int flag) {
        return new StartSet(text, new Depth(plies, plies), (score, flags) -> (flags & flag) != 0 ? BY_MOVES : 0, false);
    }

    /**
     * Returns {@code Wn}: the first player can force a win with {@code n} moves of their own, and not with fewer.
     *
     * @throws IllegalArgumentException if {@code n} is not from 1 to 10^8
     */
    public static StartSet winIn(int n) {
        checkTurns("W", n, 1);
        return ofValues("W" + n, 2 * n - 1, (score, flags) -> score > 0 && turns(score, flags) == n ? BY_CLASS : 0);
    }

    /**
     * Returns {@code Ln}: the second player can force a win with {@code n} moves of their own, and not with fewer. In
     * {@code L0} the first player has no legal move.
     *
     * @throws IllegalArgumentException if {@code n} is not from 0 to 10^8
     */
    public static StartSet lossIn(int n) {
        checkTurns("L", n, 0);
        return ofValues("L" + n, 2 * n, (score, flags) -> score < 0 && turns(score, flags) == n ? BY_CLASS : 0);
    }

    /** Returns the starts in both sets. */
    public StartSet and(StartSet other) {
        return join("&", other, (left, right) -> left == 0 || right == 0 ? 0 : left | right);
    }

    /** Returns the starts in either set. */
    public StartSet or(StartSet other) {
        return join("|", other, (left, right) -> left | right);
    }

    /** Returns all other starts. */
    public StartSet negate() {
        return new StartSet(
                "!" + asOperand(), depth, (score, flags) -> test.reasons(score, flags) == 0 ? BY_ABSENCE : 0, false);
    }

    /**
     * Returns this set with all its {@code Wn} and {@code Ln} counted in a given way. The default is {@link
     * Count#OWN_MOVES}.
     */
    public StartSet counting(Count count) {
        int choice = count == Count.PLIES ? StartScores.PLIES : StartScores.OWN_MOVES;
        Test counted = (score, flags) -> test.reasons(
                score, (flags & (StartScores.PLIES | StartScores.OWN_MOVES)) == 0 ? flags | choice : flags);
        return new StartSet(text, Depth.of(depth.plain(), count), counted, bySum);
    }

    /** Returns how far ahead a search of a game must look to tell. */
    int plies(HeapGame game) {
        return game.overshoot == null ? depth.plain() : depth.withOvershoot();
    }

    /** See {@link Question#bySum}. */
    StartSet bySum() {
        return new StartSet(text, depth, test, true);
    }

    /** Returns the set in the notation of the command line. */
    @Override
    public String toString() {
        return bySum ? "sum " + text : text;
    }

    private StartSet join(String sign, StartSet other, IntBinaryOperator both) {
        return new StartSet(
                asOperand() + sign + other.asOperand(),
                depth.max(other.depth),
                (score, flags) -> both.applyAsInt(test.reasons(score, flags), other.test.reasons(score, flags)),
                false);
    }

    private String asOperand() {
        return text.contains("&") || text.contains("|") ? "(" + text + ")" : text;
    }

    private static int turns(int score, int flags) {
        Count count = (flags & StartScores.PLIES) == 0 ? Count.OWN_MOVES : Count.PLIES;
        return count.turns(score > 0, Scores.plies(score));
    }

    private static void checkTurns(String name, int n, int least) {
        if (n < least || n > MAX_TURNS) {
            throw new IllegalArgumentException(name + "n needs an n from " + least + " to " + MAX_TURNS + ", not " + n);
        }
    }
}
