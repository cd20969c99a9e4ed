package dev.deuce.core.game.heaps;

import dev.deuce.core.game.GameTooLargeException;
import dev.deuce.core.game.heaps.solver.Rules;
import dev.deuce.core.game.heaps.solver.SolverLimits;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The immutable rules of a game on heaps. Two players move in turn. Whoever makes the overshoot condition true loses;
 * otherwise whoever makes the end condition true, or leaves the opponent no legal move, wins.
 */
public final class HeapGame {
    /** The most kinds of move. */
    public static final int MAX_MOVES = 32;

    /** Whose last kind of move is barred. */
    public enum NoRepeat {
        /** Nobody's. */
        NONE,
        /** The one that the opponent has just made. */
        OPPONENT,
        /** The one that the mover made last. */
        OWN
    }

    final List<Move> moves;
    final Condition end;
    final @Nullable Condition overshoot;
    final NoRepeat noRepeat;
    final long stock;
    final boolean negative;
    final SolverLimits limits;

    private HeapGame(
            List<Move> moves,
            Condition end,
            @Nullable Condition overshoot,
            NoRepeat noRepeat,
            long stock,
            boolean negative,
            SolverLimits limits) {
        if (moves.isEmpty()) {
            throw Phrase.of("add at least one move", "добавьте хотя бы один ход")
                    .invalid();
        }
        if (moves.size() > MAX_MOVES) {
            throw Phrase.of(
                            "a game has 1 to %s kinds of move, not %s",
                            "видов хода может быть от 1 до %s, а не %s", MAX_MOVES, moves.size())
                    .invalid();
        }
        this.moves = List.copyOf(moves);
        this.end = end;
        this.overshoot = overshoot;
        this.noRepeat = noRepeat;
        this.stock = stock;
        this.negative = negative;
        this.limits = limits;
    }

    /**
     * Returns the game with some kinds of move and a condition that ends it.
     *
     * @throws IllegalArgumentException if there is no move, or there are more than {@link #MAX_MOVES}
     */
    public static HeapGame of(List<Move> moves, Condition end) {
        return new HeapGame(moves, end, null, NoRepeat.NONE, Long.MAX_VALUE, false, SolverLimits.FULL);
    }

    /** Returns the game with 1 to {@link #MAX_MOVES} kinds of move that ends only when a player cannot move. */
    public static HeapGame of(List<Move> moves) {
        return of(moves, Condition.NEVER);
    }

    /** Returns this game, lost at once by whoever makes a condition true. */
    public HeapGame withOvershoot(Condition losing) {
        return new HeapGame(moves, end, losing, noRepeat, stock, negative, limits);
    }

    /** Returns this game with a rule against repeating a kind of move. */
    public HeapGame withNoRepeat(NoRepeat barred) {
        return new HeapGame(moves, end, overshoot, barred, stock, negative, limits);
    }

    /**
     * Returns this game, in which no move may raise the total above so many stones.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public HeapGame withStock(long stones) {
        if (stones < 0) {
            throw Phrase.of(
                            "the stock must not be negative, but is %s",
                            "запас камней не может быть отрицательным: %s", stones)
                    .invalid();
        }
        return new HeapGame(moves, end, overshoot, noRepeat, stones, negative, limits);
    }

    /** Returns this game with heaps that may be negative, as the coordinates of a chip on a plane are. */
    public HeapGame withNegativeHeaps() {
        return new HeapGame(moves, end, overshoot, noRepeat, stock, true, limits);
    }

    /**
     * Returns this game with limits that are about a hundred times lower, for a caller who would rather be refused than
     * wait.
     */
    public HeapGame withQuickLimits() {
        return new HeapGame(moves, end, overshoot, noRepeat, stock, negative, SolverLimits.QUICK);
    }

    Rules rules() {
        return new Rules(
                moves.stream().map(Move::kind).toList(),
                new Rules.Test(end, end.truth.term),
                overshoot == null ? null : new Rules.Test(overshoot, overshoot.truth.term),
                noRepeat == NoRepeat.NONE ? 0 : noRepeat == NoRepeat.OPPONENT ? 1 : 2,
                stock,
                negative);
    }

    /**
     * Solves the game from one start.
     *
     * @throws IllegalArgumentException as {@link #solve(Starts, List)} does
     */
    public Position solve(long... heaps) {
        return solve(Starts.of(Arrays.stream(heaps).mapToObj(Expr::of).toArray(Expr[]::new)), List.of());
    }

    /**
     * Solves the game from one of several starts.
     *
     * @param parameters the values of K and S, in that order, as far as the starts or the rules use them
     * @throws GameTooLargeException if the game is too large and no forced win is near enough to be found
     * @throws IllegalArgumentException if the rules do not fit the heaps, divide by zero, or are over at the start
     */
    public Position solve(Starts starts, List<Long> parameters) {
        return Position.start(new CheckedGame(this, starts), parameters);
    }

    /**
     * Returns the parameters that some starts or these rules use: none, one, or K and S.
     *
     * @throws IllegalArgumentException if the rules do not fit the starts
     */
    public List<String> parameters(Starts starts) {
        return new CheckedGame(this, starts)
                .parameters.stream().map(name -> name.text).toList();
    }
}
