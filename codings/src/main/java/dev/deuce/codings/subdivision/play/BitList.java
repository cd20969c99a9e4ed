package dev.deuce.codings.subdivision.play;

import dev.deuce.core.coding.Bits;
import java.nio.LongBuffer;
import java.util.Arrays;

/** Bits that are collected one after the other. */
final class BitList {
    private long[] words = new long[1];
    private int length;

    void add(int bit) {
        if (length == words.length * Long.SIZE) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        words[length / Long.SIZE] |= (long) bit << (Long.SIZE - 1 - length % Long.SIZE);
        length++;
    }

    int length() {
        return length;
    }

    Bits toBits() {
        return Bits.generate(length, LongBuffer.wrap(words)::get);
    }
}
