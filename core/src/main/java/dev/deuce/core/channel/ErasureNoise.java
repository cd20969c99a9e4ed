package dev.deuce.core.channel;

import java.util.List;

/**
 * Noise under which a move is heard either rightly or as the signal {@code ?}, independently in each round.
 *
 * @param rate the chance that a move is erased
 */
public record ErasureNoise(double rate) implements NoiseModel {
    /**
     * Checks the rate.
     *
     * @throws IllegalArgumentException if it is not a number from 0 to 1
     */
    public ErasureNoise {
        if (!(rate >= 0 && rate <= 1)) {
            throw new IllegalArgumentException("erasure: rate must be from 0 to 1, not " + rate);
        }
        rate = Math.abs(rate);
    }

    @Override
    public NoisyLink link(Side sender, int moves) {
        double[][] table = new double[moves][moves + 1];
        for (int move = 0; move < moves; move++) {
            table[move][move] = 1 - rate;
            table[move][moves] = rate;
        }
        return NoisyLink.memoryless(table);
    }

    @Override
    public List<String> signals() {
        return List.of("?");
    }

    @Override
    public boolean present() {
        return rate > 0;
    }

    /** Returns the short form. */
    @Override
    public String toString() {
        return "erasure:rate=" + ShortForms.plain(rate);
    }
}
