package dev.deuce.core.channel;

/** One of the two ends of a channel. */
public enum Side {
    /** The side whose moves are the rows of a state's table. */
    A,
    /** The side whose moves are the columns. */
    B;

    /** Returns the other side. */
    public Side peer() {
        return this == A ? B : A;
    }
}
