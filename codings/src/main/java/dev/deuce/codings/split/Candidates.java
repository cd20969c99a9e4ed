package dev.deuce.codings.split;

/**
 * Counts a side's candidates as {@code range * 2^unread}. Sender, receiver and onlooker all keep one, and update it
 * in the same way.
 *
 * <p>Between rounds, {@code 1 <= range < 2^59}, and {@code range >= 2^30} while bits are unread. So rounding a part
 * loses next to nothing early on, and at the end the count is exact: there is no terminator and no padding.
 */
final class Candidates implements Amount {
    private static final long REFILL_BELOW = 1L << 30;
    private static final int RANGE_BITS = 59;

    private long range;
    private int unread;

    /** All the messages of a length. */
    Candidates(int length) {
        range = 1;
        unread = length;
        refill();
    }

    Candidates(Candidates original) {
        range = original.range;
        unread = original.unread;
    }

    long range() {
        return range;
    }

    int unread() {
        return unread;
    }

    /** Keeps a part of the range, and tells whether the caller must now {@link #refill}. */
    boolean narrowTo(long part) {
        range = part;
        return part < REFILL_BELOW && unread > 0;
    }

    /** Shifts unread bits into the range, which leaves the count as it is, and returns how many. */
    int refill() {
        int shift = Math.min(unread, RANGE_BITS - (Long.SIZE - Long.numberOfLeadingZeros(range)));
        range <<= shift;
        unread -= shift;
        return shift;
    }

    @Override
    public boolean finished() {
        return range == 1;
    }

    @Override
    public long log2() {
        return unread * ONE_BIT + FixedLog.log2(range);
    }

    @Override
    public int compareTo(Amount other) {
        return Long.signum(excessOver((Candidates) other));
    }

    /** A number with the sign of this count minus the other. It has no branch, as that sign is hard to predict. */
    long excessOver(Candidates other) {
        int zeros = Long.numberOfLeadingZeros(range);
        int otherZeros = Long.numberOfLeadingZeros(other.range);
        long exponents = (long) (unread - zeros) - (other.unread - otherZeros);
        long mantissas = (range << (zeros - 1)) - (other.range << (otherZeros - 1));
        return 2 * exponents + Long.signum(mantissas);
    }
}
