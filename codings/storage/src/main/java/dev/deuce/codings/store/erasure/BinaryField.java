package dev.deuce.codings.store.erasure;

/** GF(2^16): the bits of an element are the coefficients of a polynomial modulo x^16 + x^12 + x^3 + x + 1. */
final class BinaryField {
    static final int BITS = 16;
    static final int SIZE = 1 << BITS;

    /** The order of the generator x. */
    static final int ORDER = SIZE - 1;

    private static final int MODULUS = 0x1100B;
    private static final int WORTH_A_TABLE = 64;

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

    /** Does the same to each of the four elements in a word. */
    static long eachTimesPower(long word, int log) {
        return timesPower((char) word, log)
                | ((long) timesPower((char) (word >>> 16), log) << 16)
                | ((long) timesPower((char) (word >>> 32), log) << 32)
                | ((long) timesPower((char) (word >>> 48), log) << 48);
    }

    /** Adds a multiple of one stretch of words to another. */
    static void addMultiple(long[] words, int to, int from, int count, int factor) {
        if (factor == 0) {
            return;
        }
        if (count < WORTH_A_TABLE) {
            int log = log(factor);
            for (int i = 0; i < count; i++) {
                words[to + i] ^= eachTimesPower(words[from + i], log);
            }
            return;
        }
        char[] products = products(factor);
        for (int i = 0; i < count; i++) {
            long word = words[from + i];
            words[to + i] ^= product(products, word, 0)
                    | product(products, word, 16)
                    | product(products, word, 32)
                    | product(products, word, 48);
        }
    }

    /** Multiplying is linear, so a product is the sum of those with the low and the high byte. */
    private static char[] products(int factor) {
        char[] products = new char[2 << Byte.SIZE];
        for (int bit = 0; bit < BITS; bit++) {
            int start = bit < Byte.SIZE ? 0 : 1 << Byte.SIZE;
            int known = 1 << (bit % Byte.SIZE);
            char product = multiply(factor, 1 << bit);
            for (int i = 0; i < known; i++) {
                products[start + known + i] = (char) (products[start + i] ^ product);
            }
        }
        return products;
    }

    private static long product(char[] products, long word, int shift) {
        return (long) (products[(int) (word >>> shift) & 0xFF]
                        ^ products[0x100 + ((int) (word >>> (shift + Byte.SIZE)) & 0xFF)])
                << shift;
    }

    static char multiply(int left, int right) {
        return right == 0 ? 0 : timesPower(left, log(right));
    }

    static int divide(int dividend, int divisor) {
        return timesPower(dividend, ORDER - log(divisor));
    }
}
