package dev.deuce.core.channel;

/**
 * The bits a round that each side sends in the long run.
 *
 * @param a A's rate
 * @param b B's rate
 */
public record Rates(double a, double b) {
    /** Returns a side's rate. */
    public double of(Side side) {
        return side == Side.A ? a : b;
    }

    /** Returns {@code weight * a + (1 - weight) * b}. */
    public double weighted(double weight) {
        return weight * a + (1 - weight) * b;
    }
}
