package dev.deuce.codings.split;

/**
 * Counts a side's candidates as {@code range * 2^unread}. Its sender, its receiver and an onlooker each keep such a
 * count and narrow it in the same way.
 *
 * <p>Always {@code 1 <= range < 2^61}. A range below {@link #AMPLE} is refilled from the unread bits before it is split.
 * So rounding a part loses next to nothing early on, and at the end the count is exact: there is no terminator and no
 * padding.
 */
sealed class Candidates implements Amount permits Trail {
    /** From here on every move with weight gets two candidates or more, so plain rounding makes progress. */
    static final long AMPLE = 4L * Weights.MAX_TOTAL;

    private static final int RANGE_BITS = 61;

    long range;
    int unread;

    /** All the messages of a length. */
    Candidates(int length) {
        range = 1L << Math.min(length, RANGE_BITS - 1);
        unread = Math.max(0, length - (RANGE_BITS - 1));
    }

    Candidates(Candidates original) {
        range = original.range;
        unread = original.unread;
    }

    final void set(long newRange, int newUnread) {
        range = newRange;
        unread = newUnread;
    }

    /** How many unread bits to shift into a range that is no longer ample. It leaves the count as it is. */
    static int refill(long range, int unread) {
        return Math.min(unread, Long.numberOfLeadingZeros(range) - (Long.SIZE - RANGE_BITS));
    }

    @Override
    public final boolean finished() {
        return range == 1;
    }

    @Override
    public final long log2() {
        return unread * ONE_BIT + FixedLog.log2(range);
    }

    @Override
    public final int compareTo(Amount other) {
        return Long.signum(excessOver((Candidates) other));
    }

    /** A number with the sign of this count minus the other. It has no branch, as that sign is hard to predict. */
    final long excessOver(Candidates other) {
        int zeros = Long.numberOfLeadingZeros(range);
        int otherZeros = Long.numberOfLeadingZeros(other.range);
        long exponents = (long) (unread - zeros) - (other.unread - otherZeros);
        long mantissas = (range << (zeros - 1)) - (other.range << (otherZeros - 1));
        return 2 * exponents + Long.signum(mantissas);
    }
}
