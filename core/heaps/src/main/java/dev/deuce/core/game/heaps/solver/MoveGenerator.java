package dev.deuce.core.game.heaps.solver;

import dev.deuce.core.game.GameTooLargeException;
import dev.deuce.core.game.heaps.expression.Scope;
import dev.deuce.core.game.heaps.expression.Term;
import dev.deuce.core.game.heaps.words.Phrase;

/**
 * Lists the legal moves of a position. A position is three heaps and a history. The history has a bit for each once-only
 * move that is spent, and above those a byte each for the last two kinds of move, counted from 1, if the rules need them.
 */
public final class MoveGenerator {
    /** The most values of a counter in one position. */
    private static final long MAX_STEPS = 1_000_000;

    private static final int LAST = Integer.SIZE;
    private static final int BEFORE_LAST = LAST + Byte.SIZE;

    /** Takes the legal moves of a position. */
    @FunctionalInterface
    public interface Sink {
        /** The scope {@code after} is overwritten by the next move, so copy it to keep it. */
        void accept(Rules.Kind move, Scope after, long history);
    }

    /** Pays for every move that is tried. The solver sets one while it searches. */
    public MoveBudget budget = MoveBudget.unlimited();

    private final Rules game;
    private final Rules.Kind[] moves;
    // Copies of what every move evaluates. Reaching them through the rules makes solving measurably slower.
    private final Term[] firstSizes;
    private final Scope after;

    public MoveGenerator(Rules game, Scope parameters) {
        this.game = game;
        moves = game.moves().toArray(new Rules.Kind[0]);
        firstSizes = game.moves().stream()
                .map(move -> move.sizes().isEmpty()
                        ? new Term.Constant(0)
                        : move.sizes().get(0))
                .toArray(Term[]::new);
        after = parameters.copy();
    }

    public boolean overshot(Scope position) {
        Rules.Test overshoot = game.overshoot();
        return overshoot != null && overshoot.holds(position);
    }

    public boolean ended(Scope position) {
        return game.end().holds(position);
    }

    public boolean isStart(Scope position) {
        return game.allows(position) && !overshot(position) && !ended(position);
    }

    /** Goes heap by heap, an order in which a depth-first search tends to stay on one page of {@link PositionIndex}. */
    public void generate(Scope before, long history, Sink sink) {
        budget.spend((long) moves.length * before.heaps);
        for (int heap = 0; heap < before.heaps; heap++) {
            for (int kind = 0; kind < moves.length; kind++) {
                generate(kind, heap, before, history, sink);
            }
        }
    }

    /** Tells whether some move is legal. An overflow in one move is an error only if no other is. */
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
        Rules.Kind move = moves[kind];
        int barred = (int) (history >>> (game.barred() == 2 ? BEFORE_LAST : LAST)) & 0xFF;
        if (kind + 1 == barred || (history & (1L << kind)) != 0 || (heap > 0 && move.target() != Rules.Target.ONE)) {
            return;
        }
        before.x = heap == 0 ? before.a : heap == 1 ? before.b : before.c;
        before.y = heap == 0 ? before.b : before.a;
        try {
            if (!move.counterEnds().isEmpty()) {
                generateSteps(kind, heap, before, historyAfter(history, kind), sink);
            } else if (play(kind, heap, before)) {
                sink.accept(move, after, historyAfter(history, kind));
            }
        } catch (ArithmeticException e) {
            throw before.errorIn(move.source(), e);
        }
    }

    private void generateSteps(int kind, int heap, Scope before, long history, Sink sink) {
        Rules.Kind move = moves[kind];
        long from = move.counterEnds().get(0).value(before);
        long to = move.counterEnds().get(1).value(before);
        long count = Math.max(0, Math.addExact(Math.subtractExact(to, from), 1));
        if (count > MAX_STEPS) {
            throw Phrase.of(
                            "the move '%s' has more than %s choices at the heaps %s",
                            "у хода «%s» больше %s вариантов в позиции %s", move.source(), MAX_STEPS, before.heapText())
                    .tooLarge();
        }
        budget.spend(count);
        for (long i = 0; i < count; i++) {
            before.step = from + i;
            if (play(kind, heap, before)) {
                sink.accept(move, after, history);
            }
        }
    }

    /** Sets the heaps after a move, and tells whether it is legal. */
    private boolean play(int kind, int heap, Scope before) {
        Rules.Kind move = moves[kind];
        if (move.condition() != null && move.condition().value(before) == 0) {
            return false;
        }
        if (move.target() == Rules.Target.ONE) {
            long size = firstSizes[kind].value(before);
            after.setHeaps(heap == 0 ? size : before.a, heap == 1 ? size : before.b, heap == 2 ? size : before.c);
        } else if (move.target() == Rules.Target.ALL) {
            after.setHeaps(size(move, 0, before), size(move, 1, before), size(move, 2, before));
        } else {
            after.setHeaps(before.a, before.b, before.c);
            return true;
        }
        return game.allows(after)
                && (after.a != before.a || after.b != before.b || after.c != before.c)
                && (game.stock() == Long.MAX_VALUE || after.sum() <= Math.max(game.stock(), before.sum()));
    }

    private static long size(Rules.Kind move, int heap, Scope before) {
        return heap < before.heaps ? move.sizes().get(heap).value(before) : 0;
    }

    private long historyAfter(long history, int kind) {
        long spent = (history & ((1L << LAST) - 1)) | (moves[kind].once() ? 1L << kind : 0);
        if (game.barred() == 0) {
            return spent;
        }
        long beforeLast = game.barred() == 2 ? (history >>> LAST) & 0xFF : 0;
        return spent | ((kind + 1L) << LAST) | (beforeLast << BEFORE_LAST);
    }
}
