package dev.deuce.core.game.heaps;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Rules and starts, checked against each other: every name that a rule uses has a value with these heaps. */
final class CheckedGame {
    final HeapGame game;
    final Starts starts;
    /** K and S, in that order, as far as anything uses them. */
    final List<Variable> parameters;
    /** Whether the rules use a parameter, so that every start is a game of its own. */
    final boolean rulesVary;

    RuleMagnitudes magnitudes = RuleMagnitudes.NONE;
    private final Set<Variable> used = EnumSet.noneOf(Variable.class);

    CheckedGame(HeapGame game, Starts starts) {
        this.game = game;
        this.starts = starts;
        Set<Variable> ofPosition = Variable.ofPosition(starts.heapCount());
        game.moves.forEach(this::check);
        boolean movesUseK = used.contains(Variable.K);
        check(game.end, ofPosition);
        if (game.overshoot != null) {
            check(game.overshoot, ofPosition);
        }
        rulesVary = !Collections.disjoint(used, Variable.parameters());
        starts.heaps.forEach(heap -> check(starts, heap, Variable.parameters()));
        if (movesUseK
                && starts.heaps.stream().noneMatch(heap -> heap.names.contains(Variable.K))
                && starts.ranges.stream().noneMatch(range -> range.parameter().equals("K"))) {
            throw new IllegalArgumentException(
                    "a move uses k; give it a counter, as in x+k for k=1..3, or a range for K");
        }
        parameters = Variable.parameters().stream().filter(used::contains).toList();
        for (Range range : starts.ranges) {
            if (!parameters.contains(Variable.valueOf(range.parameter()))) {
                throw new IllegalArgumentException(
                        "there is a range for " + range.parameter() + ", but neither the start nor a rule uses it");
            }
        }
    }

    /** Sets a scope's heaps to the start that its parameters give. */
    void setStartHeaps(Scope scope) {
        try {
            scope.setHeaps(heap(0, scope), heap(1, scope), heap(2, scope));
        } catch (ArithmeticException e) {
            throw Operator.explain(e, "in the start '" + starts + "'");
        }
    }

    private long heap(int index, Scope scope) {
        return index < scope.heaps ? starts.heaps.get(index).term.value(scope) : 0;
    }

    private void check(Condition condition, Set<Variable> allowed) {
        refuseParameterAsHeap(condition, condition.truth, "sum");
        check(condition, condition.truth, allowed);
    }

    /** Exam tasks call the heap S, so people write S+1 and S>=65 where they mean x+1 and sum>=65. */
    private static void refuseParameterAsHeap(Object rule, Expr part, String meant) {
        if (!part.names.isEmpty() && Variable.parameters().containsAll(part.names)) {
            throw new IllegalArgumentException("'" + rule + "' does not look at the heaps: " + Variable.list(part.names)
                    + " stays as it was at the start; write " + meant + " for the stones now");
        }
    }

    private void check(Move move) {
        int heaps = starts.heapCount();
        Set<Variable> allowed = Variable.ofPosition(heaps);
        if (move.target == Move.Target.ONE) {
            allowed.addAll(heaps == 2 ? List.of(Variable.X, Variable.Y) : List.of(Variable.X));
            refuseParameterAsHeap(move, move.sizes.get(0), "x");
            Set<Variable> names = move.sizes.get(0).names;
            if (heaps > 1
                    && !names.contains(Variable.X)
                    && !Collections.disjoint(names, EnumSet.range(Variable.A, Variable.C))) {
                throw new IllegalArgumentException("the move '" + move + "' does not say which heap it changes;"
                        + " write x+1 for any one heap, or [a+1,b] for the first");
            }
        } else if (move.target == Move.Target.ALL) {
            if (move.sizes.size() != heaps) {
                throw new IllegalArgumentException(
                        "the move '" + move + "' lists " + move.sizes.size() + " heaps, but the start has " + heaps);
            }
            if (move.sizes.stream().allMatch(size -> Variable.parameters().containsAll(size.names))) {
                move.sizes.forEach(size -> refuseParameterAsHeap(move, size, "a, b and c"));
            }
        }
        move.counterEnds.forEach(end -> check(move, end, allowed));
        if (!move.counterEnds.isEmpty()) {
            allowed.add(Variable.STEP);
        }
        move.sizes.forEach(size -> check(move, size, allowed));
        if (move.condition != null) {
            check(move, move.condition.truth, allowed);
        }
    }

    private void check(Object rule, Expr part, Set<Variable> allowed) {
        for (Variable name : part.names) {
            if (!allowed.contains(name)) {
                throw new IllegalArgumentException("'" + rule + "' uses " + name.text + ", but with the start " + starts
                        + " it can use only " + Variable.list(allowed));
            }
        }
        used.addAll(part.names);
        magnitudes = magnitudes.max(part.magnitudes);
    }
}
