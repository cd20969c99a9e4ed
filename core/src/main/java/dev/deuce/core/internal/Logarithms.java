package dev.deuce.core.internal;

/** Logarithms to base 2, with the same digits on every JVM, since both sides must derive one rule. */
public final class Logarithms {
    public static final double LN_2 = StrictMath.log(2);

    private Logarithms() {}

    public static double log2(double x) {
        return StrictMath.log(x) / LN_2;
    }
}
