package dev.deuce.core.game.heaps.expression;

import dev.deuce.core.game.heaps.words.Phrase;
import java.util.List;

/** The values of the names while a rule is evaluated. Heaps that the game does not have are 0. */
public final class Scope {
    public final int heaps;
    public long a;
    public long b;
    public long c;
    public long x;
    public long y;
    public long step;
    long parameterK;
    long parameterS;

    public Scope(int heaps) {
        this.heaps = heaps;
    }

    public Scope copy() {
        Scope copy = new Scope(heaps);
        copy.setHeaps(a, b, c);
        copy.parameterK = parameterK;
        copy.parameterS = parameterS;
        return copy;
    }

    public void setHeaps(long first, long second, long third) {
        a = first;
        b = second;
        c = third;
        x = first;
        y = second;
    }

    public void setParameter(Variable parameter, long value) {
        if (parameter == Variable.K) {
            parameterK = value;
        } else {
            parameterS = value;
        }
    }

    public long get(Variable variable) {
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

    public long sum() {
        return Math.addExact(Math.addExact(a, b), c);
    }

    public boolean hasNegativeHeap() {
        return (a | b | c) < 0;
    }

    public List<Long> heapList() {
        return List.of(a, b, c).subList(0, heaps);
    }

    /** Returns {@code 7} or {@code (7, 31)}. */
    public String heapText() {
        return heaps == 1 ? Long.toString(a) : "(" + a + ", " + b + (heaps == 2 ? "" : ", " + c) + ")";
    }

    /** Turns a failure of arithmetic in a rule into an error that names the rule and this position. */
    public IllegalArgumentException errorIn(Object rule, ArithmeticException cause) {
        return Operator.explain(cause, Phrase.of("in '%s' at the heaps %s", "в «%s» в позиции %s", rule, heapText()));
    }
}
