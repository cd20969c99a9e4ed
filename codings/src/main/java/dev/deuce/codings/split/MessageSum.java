package dev.deuce.codings.split;

import dev.deuce.core.coding.Bits;
import java.util.function.LongSupplier;

/**
 * A message as the sum of the lower ends of the parts that held it.
 *
 * <p>A carry may run far back, but it leaves zeros behind, so all the carries together take linear time. The sum is
 * always a candidate, so no carry leaves the first word.
 */
final class MessageSum {
    private final int length;
    private final long[] words;

    MessageSum(int length) {
        this.length = length;
        words = new long[(length + Long.SIZE - 1) / Long.SIZE];
    }

    /** Adds {@code value * 2^unread}. */
    void add(long value, int unread) {
        if (value == 0) {
            return;
        }
        int lastBit = length - unread - 1;
        int word = lastBit / Long.SIZE;
        int shift = Long.SIZE - 1 - lastBit % Long.SIZE;
        long addend = value << shift;
        long above = value >>> 1 >>> (Long.SIZE - 1 - shift);
        while (addend != 0 || above != 0) {
            long before = words[word];
            long sum = before + addend;
            words[word--] = sum;
            addend = above + (((before & addend) | ((before | addend) & ~sum)) >>> 63);
            above = 0;
        }
    }

    Bits toBits() {
        return Bits.generate(length, new LongSupplier() {
            private int next;

            @Override
            public long getAsLong() {
                return words[next++];
            }
        });
    }
}
