package dev.deuce.codings.store.erasure;

/** GF(2^16): the bits of an element are the coefficients of a polynomial modulo x^16 + x^12 + x^3 + x + 1. */
final class BinaryField {
    static final int BITS = 16;
    static final int SIZE = 1 << BITS;

    /** The order of the generator x. */
    static final int ORDER = SIZE - 1;

    private static final int MODULUS = 0x1100B;

    // Both are as narrow as they can be, so that they stay in the processor's cache.
    private static final char[] LOG = new char[SIZE];
    private static final char[] POWER = new char[SIZE];

    static {
        for (int log = 0, power = 1; log < ORDER; log++) {
            LOG[power] = (char) log;
            POWER[log] = (char) power;
            power = (power << 1) ^ ((power >>> (BITS - 1)) * MODULUS);
        }
        POWER[ORDER] = 1;
    }

    private BinaryField() {}

    /** For zero, which has no logarithm, it returns 0. */
    static char log(int element) {
        return LOG[(char) element];
    }

    /** Multiplies an element by the one whose logarithm is given, from 0 to {@link #ORDER}. */
    static char timesPower(int element, int log) {
        int sum = log(element) + log;
        // Adding the carry takes the remainder modulo 2^16 - 1.
        return element == 0 ? 0 : POWER[(char) (sum + (sum >>> BITS))];
    }

    static char multiply(int left, int right) {
        return right == 0 ? 0 : timesPower(left, log(right));
    }

    static int divide(int dividend, int divisor) {
        return timesPower(dividend, ORDER - log(divisor));
    }
}
