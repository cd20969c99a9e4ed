package dev.deuce.codings.split;

import dev.deuce.codings.interval.Interval;

/** The number of a side's candidates. It can have millions of digits, so it is only compared and measured. */
public sealed interface Amount extends Comparable<Amount> permits Candidates {
    /** The value of {@link #log2} that stands for one bit. */
    long ONE_BIT = Interval.ONE_BIT;

    /** Tells whether one candidate is left, so that the peer knows the message. */
    boolean finished();

    /**
     * Returns log2 of the amount in units of {@code 1 / ONE_BIT}, the same on every machine. It is never above the
     * true value and less than two units below it, and it is exact for powers of two.
     */
    long log2();

    /** Compares two amounts exactly. */
    @Override
    int compareTo(Amount other);
}
