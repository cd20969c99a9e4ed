package dev.deuce.codings.resilient;

import dev.deuce.codings.concatenation.Concatenation;
import dev.deuce.codings.concatenation.DigitChannel;
import dev.deuce.codings.concatenation.OuterCode;
import dev.deuce.codings.concatenation.Stage;
import dev.deuce.codings.resilient.ldpc.LdpcCode;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.PublicMoves;
import dev.deuce.core.spec.Spec;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The coding that is safe under any noise, and delivers all but one exchange in a thousand under the noise that it is built
 * for. It is a {@link Concatenation} of its {@linkplain #innerCodes inner} and {@linkplain #outerCode outer} codes.
 */
public final class Resilient implements Coding {
    /** The most noise that it can be built for. */
    public static final double MOST_NOISE = 0.3;

    /** The noise that it is built for if none is given, and it is told of none. */
    public static final double DEFAULT_NOISE = 0.01;

    // The search does not depend on the lengths, so the last one is kept.
    private static volatile @Nullable StagePlanner planner;

    private final NoiseLevel level;
    private final boolean levelChosen;

    /** Makes the coding that is built for the noise {@linkplain #forNoise that it meets}, or else for 0.01. */
    public Resilient() {
        this((channel, lengths) -> new SymmetricNoise(DEFAULT_NOISE), false);
    }

    /**
     * Makes the coding that is built for one noise, whatever it meets.
     *
     * @throws IllegalArgumentException if it is above {@link #MOST_NOISE}
     */
    public Resilient(SymmetricNoise noise) {
        this((channel, lengths) -> noise, true);
        checkRange(noise.probability());
    }

    private Resilient(NoiseLevel level, boolean levelChosen) {
        this.level = level;
        this.levelChosen = levelChosen;
    }

    /**
     * Returns an LDPC code with a 32-bit check, whose redundancy follows from the length and the channel.
     *
     * @throws IllegalArgumentException if the channel is too noisy for it
     */
    public static OuterCode outerCode(int bits, DigitChannel channel) {
        return LdpcCode.design(bits, channel);
    }

    /**
     * Searches a channel for the blind codes that send two messages in the fewest rounds.
     *
     * @throws DeclinedException if the channel has no blind code for a side that has bits
     */
    public List<Stage> innerCodes(Channel channel, Lengths lengths) {
        return innerCodes(channel, lengths, level.of(channel, lengths));
    }

    private static List<Stage> innerCodes(Channel channel, Lengths lengths, SymmetricNoise noise) {
        PublicMoves.requireForCoding(channel);
        StagePlanner known = planner;
        if (known == null || !known.isFor(channel, noise)) {
            known = new StagePlanner(channel, noise);
            planner = known;
        }
        return known.plan(lengths);
    }

    @Override
    public String name() {
        return "resilient";
    }

    @Override
    public String description() {
        return "safe under any noise, and corrects the noise of the run, or that of resilient:noise=EPS";
    }

    @Override
    public Coding with(Spec spec) {
        spec.allowOnly("noise");
        OptionalDouble chosen = spec.decimal("noise");
        if (chosen.isEmpty()) {
            return this;
        }
        checkRange(chosen.getAsDouble());
        return new Resilient(new SymmetricNoise(chosen.getAsDouble()));
    }

    /**
     * Returns the coding for this noise, unless one was chosen for it. It is built for the chance that a move is misheard
     * in the worse direction that carries bits, up to {@link #MOST_NOISE}, and takes the errors to be independent.
     */
    @Override
    public Coding forNoise(Noise noise) {
        return levelChosen ? this : new Resilient(NoiseLevel.matching(noise), false);
    }

    @Override
    public Protocol prepare(Channel channel, Lengths lengths) {
        SymmetricNoise noise = level.of(channel, lengths);
        return Concatenation.of(channel, noise, innerCodes(channel, lengths, noise), Resilient::outerCode);
    }

    private static void checkRange(double level) {
        if (level < 0 || level > MOST_NOISE) {
            throw new IllegalArgumentException(
                    "resilient can be built for a noise from 0 to " + MOST_NOISE + ", not " + level);
        }
    }
}
