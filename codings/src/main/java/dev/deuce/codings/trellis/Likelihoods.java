package dev.deuce.codings.trellis;

import dev.deuce.core.channel.NoisyLink;
import java.util.Arrays;

/** A link's tables as a receiver uses them: certain of nothing, or one unforeseen error would leave no possible sequence. */
public final class Likelihoods {
    private static final double LEAST_NOISE = 1e-6;

    /** A signal that the link does not have says nothing about the move. */
    private final double[][] byOutput;

    public Likelihoods(NoisyLink link) {
        int states = link.states();
        double least = LEAST_NOISE / Math.max(1, link.moves() - 1);
        byOutput = new double[link.outputs() + 1][link.moves() * states];
        Arrays.fill(byOutput[link.outputs()], 1);
        for (int entry = 0; entry < link.moves() * states; entry++) {
            double total = 0;
            int likeliest = 0;
            for (int output = 0; output < link.outputs(); output++) {
                byOutput[output][entry] = Math.max(least, link.chance(entry % states, entry / states, output));
                total += byOutput[output][entry];
                likeliest = byOutput[output][entry] > byOutput[likeliest][entry] ? output : likeliest;
            }
            byOutput[likeliest][entry] -= total - 1;
        }
    }

    /** Returns the chances of an output, by move and then by hidden state. The array is shared. */
    public double[] of(int output) {
        return byOutput[Math.min(output, byOutput.length - 1)];
    }
}
