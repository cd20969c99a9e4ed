package dev.deuce.codings.interval;

import dev.deuce.core.internal.Logarithms;

/**
 * The candidates for one message that are still possible. Their number is {@code range * 2^unread}.
 *
 * <p>These hold between any two calls:
 *
 * <ul>
 *   <li>{@code 1 <= range < 2^61}, so four times the range fits a {@code long}.
 *   <li>Only a range of at least {@link #AMPLE}, or one with no unread bits, is cut. So rounding loses next to nothing
 *       early on, and at the end the count is exact: there is no terminator and no padding.
 *   <li>A refill moves bits from {@code unread} into {@code range} and leaves the count as it is. A sender and a
 *       receiver that have cut by the same partitions therefore have the same count.
 * </ul>
 */
public abstract sealed class Interval permits Sender, Receiver {
    /** The value of {@link #log2} that stands for one bit. */
    public static final long ONE_BIT = 1L << 16;

    /** From this range on every symbol with weight gets two candidates or more, so rounding down makes progress. */
    static final long AMPLE = 4L * Partition.MAX_TOTAL;

    private static final int RANGE_BITS = 61;

    long range;
    int unread;

    Interval(long range, int unread) {
        this.range = range;
        this.unread = unread;
    }

    /** Tells whether one candidate is left. */
    public final boolean finished() {
        return range == 1 && unread == 0;
    }

    /** Returns the range as it is, without a refill. */
    public final long range() {
        return range;
    }

    /** Refills the range if it is low, and tells whether it is then ample. If not, the message is near its end. */
    public final boolean makeAmple() {
        return range >= AMPLE || (unread > 0 && refill());
    }

    private boolean refill() {
        int shift = Math.min(unread, Long.numberOfLeadingZeros(range) - (Long.SIZE - RANGE_BITS));
        shiftIn(shift);
        range <<= shift;
        unread -= shift;
        return range >= AMPLE;
    }

    /** Is called before so many unread bits move into the range. */
    abstract void shiftIn(int bits);

    /** Returns the fraction of the candidates that a partition gives to a symbol. It is exactly 0 if none. */
    public final double share(Partition partition, int symbol) {
        makeAmple();
        return (double) partition.part(range, symbol) / (double) range;
    }

    /** Returns log2 of the count in units of {@code 1 / ONE_BIT}, rounded down by less than two units. */
    public final long log2() {
        return unread * ONE_BIT + FixedLog.log2(range);
    }

    /** Returns log2 of the count, as precisely as a {@code double} can. */
    public final double bitsLeft() {
        int whole = Long.SIZE - 1 - Long.numberOfLeadingZeros(range);
        return unread + whole + Logarithms.log2((double) range / (double) (1L << whole));
    }

    /** Returns a number with the sign of this count minus the other. That sign is hard to predict, so it has no branch. */
    public final long excessOver(Interval other) {
        int zeros = Long.numberOfLeadingZeros(range);
        int otherZeros = Long.numberOfLeadingZeros(other.range);
        long exponents = (long) (unread - zeros) - (other.unread - otherZeros);
        long mantissas = (range << (zeros - 1)) - (other.range << (otherZeros - 1));
        return 2 * exponents + Long.signum(mantissas);
    }
}
