package dev.deuce.core.channel;

import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;

/**
 * Noise that replaces a move, on its way to the peer, by one of the sender's other moves, each as likely as the next.
 * With three moves this is the ternary symmetric channel. The only move of a side that has no choice always arrives.
 *
 * @param probability the chance that a move is replaced
 */
public record SymmetricNoise(double probability) implements NoiseModel {
    /** Every move arrives as it was played. */
    public static final SymmetricNoise NONE = new SymmetricNoise(0);

    /**
     * Checks the probability.
     *
     * @throws IllegalArgumentException if it is not a number from 0 to 1
     */
    public SymmetricNoise {
        if (!(probability >= 0 && probability <= 1)) {
            throw new IllegalArgumentException("the noise must be a probability from 0 to 1, not " + probability);
        }
        // A record tells -0.0 from 0.0.
        probability = Math.abs(probability);
    }

    /** Tells whether the probability is above 0. */
    @Override
    public boolean present() {
        return probability > 0;
    }

    @Override
    public NoisyLink link(Side sender, int moves) {
        return NoisyLink.memoryless(NoisyLink.symmetric(probability, moves));
    }

    @Override
    public IntUnaryOperator hearing(Side sender, int moves, LongSupplier random) {
        return move -> heard(move, moves, random);
    }

    /**
     * Returns the move that the peer hears. Every call takes two words, so on the same words the same calls are hit
     * whatever is played, and a higher probability only adds hits.
     *
     * @param move the move played
     * @param moves the number of moves that its sender has
     * @param random uniform, independent 64-bit words
     * @throws IllegalArgumentException if the move is not from 0 to {@code moves - 1}
     */
    public int heard(int move, int moves, LongSupplier random) {
        if (move < 0 || move >= moves) {
            throw new IllegalArgumentException("there is no move number " + move + " among " + moves + " moves");
        }
        double chance = (random.getAsLong() >>> 11) * 0x1p-53;
        long choice = random.getAsLong() >>> 1;
        if (moves == 1 || chance >= probability) {
            return move;
        }
        return (int) ((move + 1 + choice % (moves - 1)) % moves);
    }

    /** Returns the short form. */
    @Override
    public String toString() {
        return ShortForms.plain(probability);
    }
}
