package dev.deuce.core.game.heaps;

import dev.deuce.core.game.GameTooLargeException;
import java.util.function.LongConsumer;

/**
 * Applies the rules to a position. A position is three heaps and a history: a bit for each once-only move that is spent,
 * and above those the last two kinds of move, counted from 1, as far as the rules care.
 */
final class Mover {
    /** The most values of a counter in one position. */
    private static final long MAX_STEPS = 1_000_000;

    private static final int LAST = HeapGame.MAX_MOVES;
    private static final int BEFORE_LAST = LAST + Byte.SIZE;

    /** Takes the legal moves of a position. */
    @FunctionalInterface
    interface Sink {
        /** The scope is reused for the next move. */
        void accept(Move move, Scope after, long history);
    }

    private final HeapGame game;
    private final Move[] moves;
    private final Term[] firstResults;
    private final Term end;
    private final LongConsumer tried;
    private final Scope after;

    Mover(HeapGame game, Scope parameters) {
        this(game, parameters, moves -> {});
    }

    /** Tells a listener how many moves it is about to try. */
    Mover(HeapGame game, Scope parameters, LongConsumer tried) {
        this.game = game;
        this.tried = tried;
        moves = game.moves.toArray(new Move[0]);
        firstResults = game.moves.stream()
                .map(move -> move.results.isEmpty() ? Expr.X.term : move.results.get(0).term)
                .toArray(Term[]::new);
        end = game.end.truth.term;
        after = parameters.copy();
    }

    Position.State state(Scope position) {
        Condition overshoot = game.overshoot;
        if (overshoot != null && holds(overshoot.truth.term, overshoot, position)) {
            return Position.State.OVERSHOT;
        }
        return holds(end, game.end, position) ? Position.State.ENDED : Position.State.RUNNING;
    }

    boolean isStart(Scope position) {
        return !position.hasNegativeHeap() && state(position) == Position.State.RUNNING;
    }

    /** Goes heap by heap, so that a depth-first search runs along the first heap, as the index stores it. */
    void generate(Scope before, long history, Sink sink) {
        tried.accept((long) moves.length * before.heaps);
        for (int heap = 0; heap < before.heaps; heap++) {
            for (int kind = 0; kind < moves.length; kind++) {
                generate(kind, heap, before, history, sink);
            }
        }
    }

    /** A move that overflows does not matter as long as another is legal. */
    boolean hasMove(Scope before, long history) {
        boolean[] found = {false};
        for (int i = 0; i < moves.length * before.heaps && !found[0]; i++) {
            try {
                generate(i % moves.length, i / moves.length, before, history, (move, next, later) -> found[0] = true);
            } catch (GameTooLargeException tooLarge) {
                // If no other move is found, it is thrown again below.
            }
        }
        if (!found[0]) {
            generate(before, history, (move, next, later) -> {});
        }
        return found[0];
    }

    private void generate(int kind, int heap, Scope before, long history, Sink sink) {
        Move move = moves[kind];
        int barred = (int) (history >>> (game.noRepeat == HeapGame.NoRepeat.OWN ? BEFORE_LAST : LAST)) & 0xFF;
        if (kind + 1 == barred || (history & (1L << kind)) != 0 || (heap > 0 && move.reach != Move.Reach.ONE)) {
            return;
        }
        before.x = heap == 0 ? before.a : heap == 1 ? before.b : before.c;
        before.y = heap == 0 ? before.b : before.a;
        try {
            if (move.steps != null) {
                generateSteps(kind, move.steps, heap, before, historyAfter(history, kind), sink);
            } else if (play(kind, heap, before)) {
                sink.accept(move, after, historyAfter(history, kind));
            }
        } catch (ArithmeticException e) {
            throw before.blame(move, e);
        }
    }

    private void generateSteps(int kind, Move.Steps steps, int heap, Scope before, long history, Sink sink) {
        Move move = moves[kind];
        long from = steps.from().term.value(before);
        long count =
                Math.max(0, Math.addExact(Math.subtractExact(steps.to().term.value(before), from), 1));
        if (count > MAX_STEPS) {
            throw new GameTooLargeException("the move '" + move + "' has more than " + MAX_STEPS
                    + " choices at the heaps " + before.heapList());
        }
        tried.accept(count);
        for (long i = 0; i < count; i++) {
            before.step = from + i;
            if (play(kind, heap, before)) {
                sink.accept(move, after, history);
            }
        }
    }

    /** Sets the heaps after a move, and tells whether it is legal. */
    private boolean play(int kind, int heap, Scope before) {
        Move move = moves[kind];
        if (move.condition != null && move.condition.truth.term.value(before) == 0) {
            return false;
        }
        if (move.reach == Move.Reach.ONE) {
            long size = firstResults[kind].value(before);
            after.setHeaps(heap == 0 ? size : before.a, heap == 1 ? size : before.b, heap == 2 ? size : before.c);
        } else if (move.reach == Move.Reach.ALL) {
            after.setHeaps(size(move, 0, before), size(move, 1, before), size(move, 2, before));
        } else {
            after.setHeaps(before.a, before.b, before.c);
            return true;
        }
        return !after.hasNegativeHeap()
                && (after.a != before.a || after.b != before.b || after.c != before.c)
                && (game.stock == Long.MAX_VALUE || after.sum() <= Math.max(game.stock, before.sum()));
    }

    private static long size(Move move, int heap, Scope before) {
        return heap < before.heaps ? move.results.get(heap).term.value(before) : 0;
    }

    private long historyAfter(long history, int kind) {
        long spent = (history & ((1L << LAST) - 1)) | (moves[kind].once ? 1L << kind : 0);
        if (game.noRepeat == HeapGame.NoRepeat.NONE) {
            return spent;
        }
        long beforeLast = game.noRepeat == HeapGame.NoRepeat.OWN ? (history >>> LAST) & 0xFF : 0;
        return spent | ((kind + 1L) << LAST) | (beforeLast << BEFORE_LAST);
    }

    private static boolean holds(Term term, Condition rule, Scope position) {
        try {
            return term.value(position) != 0;
        } catch (ArithmeticException e) {
            throw position.blame(rule, e);
        }
    }
}
