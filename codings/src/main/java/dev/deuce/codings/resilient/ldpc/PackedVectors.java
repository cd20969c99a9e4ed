package dev.deuce.codings.resilient.ldpc;

import java.util.Arrays;

/** Vectors over GF(p), for p up to 7, with sixteen digits in a word so that one addition serves them all. */
final class PackedVectors {
    static final int DIGITS_OF_WORD = 16;

    private static final long ONES = 0x1111_1111_1111_1111L;

    final int width;
    private final int base;
    private final long[] words;

    /** Makes so many vectors of zeros. */
    PackedVectors(int base, int length, int count) {
        this.base = base;
        width = (length + DIGITS_OF_WORD - 1) / DIGITS_OF_WORD;
        words = new long[width * count];
    }

    long word(int vector, int index) {
        return words[vector * width + index];
    }

    int digit(int vector, int place) {
        return (int) (word(vector, place / DIGITS_OF_WORD) >>> (4 * (place % DIGITS_OF_WORD))) & 15;
    }

    void setDigit(int vector, int place, int value) {
        words[vector * width + place / DIGITS_OF_WORD] +=
                (long) (value - digit(vector, place)) << (4 * (place % DIGITS_OF_WORD));
    }

    void clear(int vector) {
        Arrays.fill(words, vector * width, (vector + 1) * width, 0);
    }

    /** Sets a vector to another of these plus one from elsewhere. */
    void setSum(int vector, int first, PackedVectors others, int second) {
        for (int i = 0; i < width; i++) {
            words[vector * width + i] = plus(word(first, i), others.word(second, i));
        }
    }

    void addMultiple(int vector, int factor, PackedVectors others, int other) {
        for (int i = 0; i < factor; i++) {
            setSum(vector, vector, others, other);
        }
    }

    /** Adding 8 less the base sets the top bit of just those digits that must wrap round. */
    long plus(long x, long y) {
        long sum = x + y;
        return sum - (((sum + (8 - base) * ONES) >>> 3) & ONES) * base;
    }
}
