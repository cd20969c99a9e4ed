package dev.deuce.codings.arithmetic;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import java.util.Random;

/**
 * Estimates the mean rounds of a rule by playing it on seeded messages, which prices every change of plan at what it really
 * costs. Two runs are compared by a sequential test that plays at most a few million rounds of each. The result is the same on every
 * machine: the Javadoc of {@link Random} fixes the messages, and the arithmetic is strict.
 */
final class PilotRun {
    private static final int LEAST_MATCHES = 16;
    // Short matches are cheap, and many are needed to meet a rare but long detour.
    private static final int LEAST_SHORT_MATCHES = 256;
    private static final double SHORT_ROUNDS = 200_000;
    private static final double MOST_ROUNDS = 2_000_000;
    private static final double SMALL_ERROR = 0.5;
    private static final double STANDARD_ERRORS = 3;

    private final Protocol protocol;
    private final Lengths lengths;
    private final double unplayedRounds;
    private final Random random = new Random(0);
    private int matches;
    private double sum;
    private double squares;

    /**
     * Prepares a run.
     *
     * @param unplayedRounds what the real messages need beyond these, which may be shorter
     */
    PilotRun(Protocol protocol, Lengths lengths, double unplayedRounds) {
        this.protocol = protocol;
        this.lengths = lengths;
        this.unplayedRounds = unplayedRounds;
    }

    /** Tells whether this rule saves a round or more over another, and more than the estimates' standard error. */
    boolean beats(PilotRun other) {
        for (int wanted = LEAST_MATCHES; ; wanted *= 2) {
            playUpTo(wanted);
            other.playUpTo(wanted);
            double saving = other.mean() - mean();
            double error = StrictMath.sqrt(varianceOfMean() + other.varianceOfMean());
            boolean enough = wanted >= LEAST_SHORT_MATCHES || sum >= SHORT_ROUNDS;
            boolean clear = Math.abs(saving - 1) > STANDARD_ERRORS * error || error < SMALL_ERROR;
            if ((enough && clear) || Math.max(sum, other.sum) >= MOST_ROUNDS) {
                return saving > Math.max(1, error);
            }
        }
    }

    private double mean() {
        return unplayedRounds + sum / matches;
    }

    private double varianceOfMean() {
        return Math.max(0, squares - sum * sum / matches) / (matches - 1) / matches;
    }

    private void playUpTo(int wanted) {
        for (; matches < wanted; matches++) {
            Player a = protocol.player(Side.A, Bits.generate(lengths.a(), random::nextLong));
            Player b = protocol.player(Side.B, Bits.generate(lengths.b(), random::nextLong));
            double rounds = 0;
            for (; !a.done(); rounds++) {
                int moveA = a.move();
                a.observe(b.move());
                b.observe(moveA);
            }
            sum += rounds;
            squares += rounds * rounds;
        }
    }
}
