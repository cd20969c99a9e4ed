package dev.deuce.core.limits.capacity;

import dev.deuce.core.channel.Side;

/** A point of a region: the bits a round of both sides. */
public interface RatePair {
    double rate(Side side);

    /** Returns the sum of the rates, with a weight for A's and the rest of 1 for B's. */
    default double weighted(double weight) {
        return weight * rate(Side.A) + (1 - weight) * rate(Side.B);
    }
}
