package dev.deuce.codings.interval;

import dev.deuce.core.coding.Bits;

/**
 * The ones that follow a message which is sent along a table. They keep the range ample to the end, so every symbol
 * takes its exact share, and the length that a message can need follows from the weights alone.
 *
 * <p>The padded message is the last of the {@code 2^BITS} candidates that begin with the message. Once no more than that
 * many are left, all of those up to it begin with the message, and sending stops.
 */
final class Padding {
    static final int BITS = Long.SIZE;
    static final Bits ONES = Bits.ofNumber(-1L, BITS);

    private Padding() {}

    /** Tells whether the first candidate now begins with the message. */
    static boolean isAllThatIsLeft(Interval interval) {
        return interval.range <= mostRangeAtEnd(interval);
    }

    /** Returns the least range that may be cut before the next refill or the end. */
    static long leastRangeToCut(Interval interval) {
        return Math.max(Interval.AMPLE, mostRangeAtEnd(interval) + 1);
    }

    private static long mostRangeAtEnd(Interval interval) {
        // Before the end a range is below 2^61 and the count above 2^64, so the shift stays below 62.
        return interval.unread > BITS ? 0 : 1L << (BITS - interval.unread);
    }
}
