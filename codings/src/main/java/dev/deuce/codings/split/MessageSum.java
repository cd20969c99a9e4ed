package dev.deuce.codings.split;

import dev.deuce.core.coding.Bits;
import java.util.function.LongSupplier;

/**
 * A message as the sum of the lower ends of the parts that held it.
 *
 * <p>A carry may run far back, but it leaves zeros behind, so all the carries together take linear time. The sum is
 * always a candidate, so no carry leaves the message.
 */
final class MessageSum {
    private final int length;
    // The first word stays zero; it saves a branch in add.
    private final long[] words;

    MessageSum(int length) {
        this.length = length;
        words = new long[1 + (length + Long.SIZE - 1) / Long.SIZE];
    }

    /** Adds {@code value * 2^unread}. */
    void add(long value, int unread) {
        int bits = length - unread;
        int word = (bits + Long.SIZE - 1) >>> 6;
        if (word == 0) {
            return;
        }
        long carry = addTo(word--, value << -bits);
        carry = addTo(word--, carry + (value >>> 1 >>> (bits - 1)));
        while (carry != 0) {
            carry = addTo(word--, carry);
        }
    }

    /** Returns the carry. */
    private long addTo(int word, long addend) {
        long before = words[word];
        long sum = before + addend;
        words[word] = sum;
        return ((before & addend) | ((before | addend) & ~sum)) >>> 63;
    }

    Bits toBits() {
        return Bits.generate(length, new LongSupplier() {
            private int next = 1;

            @Override
            public long getAsLong() {
                return words[next++];
            }
        });
    }
}
