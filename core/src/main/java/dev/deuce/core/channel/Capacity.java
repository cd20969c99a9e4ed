package dev.deuce.core.channel;

/**
 * The largest sum of both rates, in bits a round. It lies between the two numbers.
 *
 * @param achieved what a policy that was found reaches
 * @param upperBound what no protocol exceeds
 */
public record Capacity(double achieved, double upperBound) {
    /** The widest gap at which the capacity counts as known. */
    public static final double CERTIFIED_GAP = 1e-6;

    /** Tells whether the upper bound shows that the achieved value is the capacity, to {@link #CERTIFIED_GAP}. */
    public boolean certified() {
        return upperBound - achieved <= CERTIFIED_GAP;
    }
}
