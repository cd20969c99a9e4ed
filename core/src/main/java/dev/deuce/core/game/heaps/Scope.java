package dev.deuce.core.game.heaps;

import dev.deuce.core.game.heaps.words.Phrase;
import java.util.List;

/** The values of the names while a rule is evaluated. Heaps that the game does not have are 0. */
final class Scope {
    final int heaps;
    long a;
    long b;
    long c;
    long x;
    long y;
    long step;
    long parameterK;
    long parameterS;

    Scope(int heaps) {
        this.heaps = heaps;
    }

    Scope copy() {
        Scope copy = new Scope(heaps);
        copy.setHeaps(a, b, c);
        copy.parameterK = parameterK;
        copy.parameterS = parameterS;
        return copy;
    }

    void setHeaps(long first, long second, long third) {
        a = first;
        b = second;
        c = third;
        x = first;
        y = second;
    }

    void setParameter(Variable parameter, long value) {
        if (parameter == Variable.K) {
            parameterK = value;
        } else {
            parameterS = value;
        }
    }

    long get(Variable variable) {
        // Nearly every rule uses these two, and a method without the switch is small enough to be inlined.
        return variable == Variable.X ? x : variable == Variable.SUM ? sum() : getAny(variable);
    }

    private long getAny(Variable variable) {
        return switch (variable) {
            case A -> a;
            case B -> b;
            case C -> c;
            case X -> x;
            case Y -> y;
            case STEP -> step;
            case K -> parameterK;
            case S -> parameterS;
            case SUM -> sum();
            case PRODUCT -> Math.multiplyExact(Math.multiplyExact(a, heaps > 1 ? b : 1), heaps > 2 ? c : 1);
            case MAX -> Math.max(a, Math.max(heaps > 1 ? b : a, heaps > 2 ? c : a));
            case MIN -> Math.min(a, Math.min(heaps > 1 ? b : a, heaps > 2 ? c : a));
        };
    }

    long sum() {
        return Math.addExact(Math.addExact(a, b), c);
    }

    boolean hasNegativeHeap() {
        return (a | b | c) < 0;
    }

    List<Long> heapList() {
        return List.of(a, b, c).subList(0, heaps);
    }

    /** Turns a failure of arithmetic in a rule into an error that names the rule and this position. */
    IllegalArgumentException errorIn(Object rule, ArithmeticException cause) {
        return Operator.explain(cause, Phrase.of("in '%s' at the heaps %s", "в «%s» в позиции %s", rule, heapList()));
    }
}
