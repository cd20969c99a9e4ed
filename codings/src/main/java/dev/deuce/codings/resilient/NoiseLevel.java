package dev.deuce.codings.resilient;

import dev.deuce.codings.internal.SplitMix64;
import dev.deuce.codings.trellis.Likelihoods;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.DirectionalNoise;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.NoisyLink;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Lengths;
import java.util.function.IntUnaryOperator;

/** Finds the model that {@link Resilient} is built for, and the level of symmetric noise by which its search compares blocks. */
final class NoiseLevel {
    /** Enough to find a level of 0.01 within 8% of itself, 19 times in 20. */
    private static final int SAMPLES = 1 << 16;

    /** A signal warns the receiver, and so harms it about a quarter as much as a wrong move. */
    private static final double HARM_OF_SIGNAL = 0.25;

    private NoiseLevel() {}

    /** Returns a model as it is, apart from levels above the highest. Any other noise is taken for a symmetric one. */
    static NoiseModel model(Noise noise, Channel channel, Lengths lengths) {
        if (noise instanceof DirectionalNoise each) {
            return DirectionalNoise.of(
                    Math.min(each.fromA(), Resilient.MOST_NOISE), Math.min(each.fromB(), Resilient.MOST_NOISE));
        }
        return noise instanceof NoiseModel model && !(noise instanceof SymmetricNoise)
                ? model
                : symmetric(noise, channel, lengths);
    }

    /** Takes the worse of the directions that carry bits. */
    static SymmetricNoise symmetric(Noise noise, Channel channel, Lengths lengths) {
        double worst = 0;
        for (Side sender : Side.values()) {
            // Without any bits, every level gives the same protocol.
            if (lengths.sentBy(sender) > 0) {
                worst = Math.max(
                        worst, misheard(noise, sender, channel.moves(sender).size()));
            }
        }
        return new SymmetricNoise(Math.min(worst, Resilient.MOST_NOISE));
    }

    private static double misheard(Noise noise, Side sender, int moves) {
        if (noise instanceof SymmetricNoise both) {
            return both.probability();
        }
        if (noise instanceof DirectionalNoise each) {
            return sender == Side.A ? each.fromA() : each.fromB();
        }
        if (noise instanceof NoiseModel model) {
            return harm(model.link(sender, moves));
        }
        // Any other noise tells its level only by example. The seeds are fixed, so that both sides find the same.
        IntUnaryOperator hearing = noise.hearing(sender, moves, new SplitMix64(0));
        SplitMix64 played = new SplitMix64(1);
        int wrong = 0;
        for (int i = 0; i < SAMPLES; i++) {
            int move = Math.floorMod(played.getAsLong(), moves);
            wrong += hearing.applyAsInt(move) == move ? 0 : 1;
        }
        // Two standard errors more, since too low a level costs failures and too high a one only a few rounds.
        return (wrong + 2 * Math.sqrt(wrong + 1.0)) / SAMPLES;
    }

    private static double harm(NoisyLink link) {
        double[] shares = link.occupancy(Likelihoods.HORIZON);
        double harm = 0;
        for (int state = 0; state < shares.length; state++) {
            for (int move = 0; move < link.moves(); move++) {
                for (int output = 0; output < link.outputs(); output++) {
                    double weight = output < link.moves() ? 1 : HARM_OF_SIGNAL;
                    harm += output == move ? 0 : weight * shares[state] * link.chance(state, move, output);
                }
            }
        }
        return harm / link.moves();
    }
}
