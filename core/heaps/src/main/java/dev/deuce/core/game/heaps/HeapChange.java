package dev.deuce.core.game.heaps;

import dev.deuce.core.game.heaps.expression.Operator;
import dev.deuce.core.game.heaps.expression.Scope;
import dev.deuce.core.game.heaps.expression.Term;
import dev.deuce.core.game.heaps.solver.Rules;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says what a move did, as a pupil writes it: {@code +2} or {@code ×3}, whatever formula the rule has. */
final class HeapChange {
    private HeapChange() {}

    /** @param before the scope in which the move was just played, with its heap and counter set */
    static String of(Rules.Kind move, Scope before, Scope after) {
        List<Long> from = before.heapList();
        List<Long> to = after.heapList();
        List<String> changes = IntStream.range(0, from.size())
                .mapToObj(heap -> from.get(heap).equals(to.get(heap))
                        ? "0"
                        : of(
                                move.sizes().get(move.target() == Rules.Target.ONE ? 0 : heap),
                                before,
                                from.get(heap),
                                to.get(heap)))
                .toList();
        List<String> made =
                changes.stream().filter(change -> !change.equals("0")).toList();
        return made.size() > 1 ? changes.stream().collect(Collectors.joining(", ", "(", ")")) : String.join("", made);
    }

    private static String of(Term size, Scope before, long from, long to) {
        Term exact = size instanceof Term.Rounded rounded ? rounded.inner() : size;
        if (exact instanceof Term.Binary step && from > 0) {
            if (step.operator() == Operator.TIMES && to % from == 0) {
                return "×" + to / from;
            }
            if (step.operator() == Operator.DIVIDE && step.left().value(before) == from) {
                long divisor = step.right().value(before);
                if (divisor > 0 && (to == from / divisor || to == (from - 1) / divisor + 1)) {
                    return "÷" + divisor;
                }
            }
        }
        return (to > from ? "+" : "") + (to - from);
    }
}
