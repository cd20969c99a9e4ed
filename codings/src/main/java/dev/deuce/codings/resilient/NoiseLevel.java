package dev.deuce.codings.resilient;

import dev.deuce.codings.internal.SplitMix64;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.DirectionalNoise;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Lengths;
import java.util.function.IntUnaryOperator;

/** Chooses the one level of symmetric noise that {@link Resilient} builds its codes for. */
@FunctionalInterface
interface NoiseLevel {
    /** Enough to find a level of 0.01 within 8% of itself, 19 times in 20. */
    int SAMPLES = 1 << 16;

    SymmetricNoise of(Channel channel, Lengths lengths);

    /** Takes the worse of the directions that carry bits. */
    static NoiseLevel matching(Noise noise) {
        return (channel, lengths) -> {
            double worst = 0;
            for (Side sender : Side.values()) {
                // Without any bits, every level gives the same protocol.
                if (lengths.sentBy(sender) > 0) {
                    worst = Math.max(
                            worst, misheard(noise, sender, channel.moves(sender).size()));
                }
            }
            return new SymmetricNoise(Math.min(worst, Resilient.MOST_NOISE));
        };
    }

    private static double misheard(Noise noise, Side sender, int moves) {
        if (noise instanceof SymmetricNoise both) {
            return both.probability();
        }
        if (noise instanceof DirectionalNoise each) {
            return sender == Side.A ? each.fromA() : each.fromB();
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
}
