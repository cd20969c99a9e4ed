package dev.deuce.codings.trellis;

import dev.deuce.core.channel.NoisyLink;
import java.util.Arrays;

/** A link's tables as a receiver uses them: certain of nothing, or one unforeseen error would leave no possible sequence. */
public final class Likelihoods {
    /** The rounds that a receiver is built for. A state that takes far longer to reach plays no part in a usual exchange. */
    public static final int HORIZON = 1 << 15;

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

    /** Returns the chances of the hidden states at the start of a stretch that may be an exchange's first, or lie later in it. */
    static double[] earlyOrLate(NoisyLink link) {
        double[] chances = link.occupancy(HORIZON);
        Arrays.setAll(chances, state -> (chances[state] + (state == 0 ? 1 : 0)) / 2);
        return chances;
    }
}
