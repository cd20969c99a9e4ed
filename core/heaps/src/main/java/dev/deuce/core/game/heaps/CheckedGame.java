package dev.deuce.core.game.heaps;

import dev.deuce.core.game.heaps.expression.Operator;
import dev.deuce.core.game.heaps.expression.RuleMagnitudes;
import dev.deuce.core.game.heaps.expression.Scope;
import dev.deuce.core.game.heaps.expression.Variable;
import dev.deuce.core.game.heaps.solver.MoveGenerator;
import dev.deuce.core.game.heaps.solver.Rules;
import dev.deuce.core.game.heaps.words.Keywords;
import dev.deuce.core.game.heaps.words.Phrase;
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
        game.moves.forEach(this::check);
        boolean movesUseK = used.contains(Variable.K);
        check(game.end);
        if (game.overshoot != null) {
            check(game.overshoot);
        }
        rulesVary = !Collections.disjoint(used, Variable.parameters());
        starts.heaps.forEach(heap -> check(starts, heap, Variable.parameters()));
        if (movesUseK
                && starts.heaps.stream().noneMatch(heap -> heap.names.contains(Variable.K))
                && starts.ranges.stream().noneMatch(range -> range.parameter().equals("K"))) {
            throw Phrase.of(
                            "a move uses k; give it a counter, as in x+k for k=1..3, or a range for K",
                            "в ходе есть k; укажите его значения, как в x+k для k=1..3, или диапазон для K")
                    .invalid();
        }
        parameters = Variable.parameters().stream().filter(used::contains).toList();
        for (Range range : starts.ranges) {
            if (!parameters.contains(Variable.valueOf(range.parameter()))) {
                throw Phrase.of(
                                "there is a range %s, but neither the start nor a rule uses it",
                                "задан диапазон %s, но этой буквы нет ни в начальной позиции, ни в правилах", range)
                        .invalid();
            }
            if (range.from() < 0 && !game.negative) {
                throw Phrase.of(
                                "the range %s starts below 0; --negative allows that",
                                "диапазон %s начинается ниже 0; это разрешает --negative", range)
                        .invalid();
            }
        }
    }

    /** Returns the start that some values of the parameters give. */
    Scope start(List<Long> values) {
        if (values.size() != parameters.size()) {
            throw new IllegalArgumentException(
                    "this game has " + parameters.size() + " parameters, not " + values.size());
        }
        Scope scope = new Scope(starts.heapCount());
        for (int i = 0; i < values.size(); i++) {
            scope.setParameter(parameters.get(i), values.get(i));
        }
        setStartHeaps(scope);
        return scope;
    }

    /** Names the rule that keeps a position from being a start. */
    Phrase whyNoStart(Scope scope) {
        Rules rules = game.rules();
        return rules.allows(scope)
                ? Phrase.of(
                        "the game is over at the start %s, where '%s' holds already",
                        "в начальной позиции %s игра уже окончена: выполнено условие «%s»",
                        scope.heapText(),
                        game.overshoot != null && new MoveGenerator(rules, scope).overshot(scope)
                                ? game.overshoot
                                : game.end)
                : Phrase.of(
                        "a heap is negative at the start %s; --negative allows that",
                        "в начальной позиции %s есть отрицательное число; это разрешает --negative", scope.heapText());
    }

    /** Sets a scope's heaps to the start that its parameters give. */
    void setStartHeaps(Scope scope) {
        try {
            scope.setHeaps(heap(0, scope), heap(1, scope), heap(2, scope));
        } catch (ArithmeticException e) {
            throw Operator.explain(e, Phrase.of("in the start '%s'", "в начальной позиции «%s»", starts));
        }
    }

    private long heap(int index, Scope scope) {
        return index < scope.heaps ? starts.heaps.get(index).term.value(scope) : 0;
    }

    /** Here x and y are the first and the second heap, which x alone is not where a move calls any heap x. */
    private void check(Condition condition) {
        refuseParameterAsHeap(condition, condition.truth, "sum");
        Set<Variable> names = condition.truth.names;
        if (starts.heapCount() > 1
                && names.contains(Variable.X)
                && !names.contains(Variable.Y)
                && game.moves.stream().anyMatch(move -> move.target == Rules.Target.ONE)) {
            throw Phrase.of(
                            "'%s' does not say which heap x is; write a for the first, max for the largest or sum for all",
                            "в «%s» неясно, какая из куч x; пишите a для первой, «макс» для наибольшей или «сумма» для всех вместе",
                            condition)
                    .invalid();
        }
        check(condition, condition.truth, Variable.ofPosition(starts.heapCount()));
    }

    /** Exam tasks call the heap S, so people write S+1 and S>=65 where they mean x+1 and sum>=65. */
    private static void refuseParameterAsHeap(Object rule, Expr part, String meant) {
        if (!part.names.isEmpty() && Variable.parameters().containsAll(part.names)) {
            throw Phrase.of(
                            "'%s' does not look at the heaps: %s stays as it was at the start; write %s for the stones now",
                            "«%s» не зависит от куч: %s означает начальное число и не меняется; текущее число камней — это %s",
                            rule,
                            Variable.list(part.names),
                            Keywords.spelled(meant))
                    .invalid();
        }
    }

    private void check(Move move) {
        int heaps = starts.heapCount();
        Set<Variable> allowed = Variable.ofPosition(heaps);
        if (move.target == Rules.Target.ONE) {
            if (heaps > 2) {
                allowed.remove(Variable.Y);
            }
            refuseParameterAsHeap(move, move.sizes.get(0), "x");
            Set<Variable> names = move.sizes.get(0).names;
            if (heaps > 1
                    && !names.contains(Variable.X)
                    && !Collections.disjoint(names, EnumSet.range(Variable.A, Variable.C))) {
                throw Phrase.of(
                                "the move '%s' does not say which heap it changes; write x+1 for any one heap, or [a+1,b] for the first",
                                "в ходе «%s» не сказано, какая куча меняется; пишите x+1 для любой одной кучи или [a+1,b] для первой",
                                move)
                        .invalid();
            }
        } else if (move.target == Rules.Target.ALL) {
            if (move.sizes.size() != heaps) {
                throw Phrase.of(
                                "the move '%s' lists %s heaps, but the start has %s",
                                "число куч в ходе «%s» — %s, а в начальной позиции — %s",
                                move,
                                move.sizes.size(),
                                heaps)
                        .invalid();
            }
            if (move.sizes.stream().allMatch(size -> Variable.parameters().containsAll(size.names))) {
                move.sizes.forEach(size -> refuseParameterAsHeap(move, size, "a, b, c"));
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
                throw Phrase.of(
                                "'%s' uses %s, but with the start %s it can use only %s",
                                "в «%s» есть %s, но при начальной позиции %s доступны только %s",
                                rule,
                                name.text,
                                starts,
                                Variable.list(allowed))
                        .invalid();
            }
        }
        used.addAll(part.names);
        magnitudes = magnitudes.max(part.magnitudes);
    }
}
