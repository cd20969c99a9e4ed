package dev.deuce.codings.interval;

import dev.deuce.core.coding.Bits;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** A message as a sum of terms {@code value * 2^shift}. Every partial sum is a candidate, so it fits the length. */
sealed interface MessageSum {
    /** Returns the sum with one more term. It may be this object, changed. */
    MessageSum plus(long value, int shift);

    Bits toBits();

    /** The sum in words. A carry may run far back, but it leaves zeros behind, so all carries take linear time. */
    final class InPlace implements MessageSum {
        private final int length;
        // The first word stays zero; it saves a branch in plus.
        private final long[] words;

        InPlace(int length) {
            this.length = length;
            words = new long[1 + (length + Long.SIZE - 1) / Long.SIZE];
        }

        @Override
        public MessageSum plus(long value, int shift) {
            int bits = length - shift;
            int word = (bits + Long.SIZE - 1) >>> 6;
            if (word > 0) {
                long carry = addTo(word--, value << -bits);
                carry = addTo(word--, carry + (value >>> 1 >>> (bits - 1)));
                while (carry != 0) {
                    carry = addTo(word--, carry);
                }
            }
            return this;
        }

        /** Returns the carry. */
        private long addTo(int word, long addend) {
            long before = words[word];
            long sum = before + addend;
            words[word] = sum;
            return ((before & addend) | ((before | addend) & ~sum)) >>> 63;
        }

        @Override
        public Bits toBits() {
            return Bits.generate(length, LongBuffer.wrap(words).position(1)::get);
        }
    }

    /** The terms as an immutable list, so that forks share their past. */
    record Shared(
            int length, long value, int shift, @Nullable Shared earlier) implements MessageSum {
        @Override
        public MessageSum plus(long nextValue, int nextShift) {
            return new Shared(length, nextValue, nextShift, this);
        }

        @Override
        public Bits toBits() {
            MessageSum sum = new InPlace(length);
            for (Shared term = this; term != null; term = term.earlier) {
                sum = sum.plus(term.value, term.shift);
            }
            return sum.toBits();
        }
    }
}
