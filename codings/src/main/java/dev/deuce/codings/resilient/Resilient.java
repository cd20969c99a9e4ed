package dev.deuce.codings.resilient;

import dev.deuce.codings.concatenation.DigitChannel;
import dev.deuce.codings.concatenation.OuterCode;
import dev.deuce.codings.concatenation.Stage;
import dev.deuce.codings.resilient.ldpc.LdpcCode;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.DirectionalNoise;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.spec.Spec;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * The coding that is safe under any noise, and delivers all but one exchange in a thousand under the noise that it is built
 * for. It is a {@link dev.deuce.codings.concatenation.Concatenation} of its {@linkplain #innerCodes inner} and {@linkplain #outerCode outer} codes, or, where that
 * is shorter, a reverse concatenation on a pair of constraints.
 */
public final class Resilient implements Coding {
    /** The most symmetric noise that it can be built for. */
    public static final double MOST_NOISE = 0.3;

    /** The noise that it is built for if none is given, and it is told of none. */
    public static final double DEFAULT_NOISE = 0.01;

    private final Noise noise;
    private final boolean noiseChosen;
    private final OptionalInt rounds;

    /** Makes the coding that is built for the noise {@linkplain #forNoise that it meets}, or else for 0.01. */
    public Resilient() {
        this(new SymmetricNoise(DEFAULT_NOISE), false, OptionalInt.empty());
    }

    /**
     * Makes the coding that is built for one noise, whatever it meets.
     *
     * @throws IllegalArgumentException if that is a symmetric noise above {@link #MOST_NOISE}
     */
    public Resilient(NoiseModel noise) {
        this(noise, true, OptionalInt.empty());
        if (noise instanceof SymmetricNoise level) {
            checkRange(level.probability());
        }
    }

    private Resilient(Noise noise, boolean noiseChosen, OptionalInt rounds) {
        this.noise = noise;
        this.noiseChosen = noiseChosen;
        this.rounds = rounds;
    }

    /**
     * Returns an LDPC code with a 32-bit check, whose redundancy follows from the length and the channel.
     *
     * @throws IllegalArgumentException if the channel is too noisy for it
     */
    public static OuterCode outerCode(int bits, DigitChannel channel) {
        return LdpcCode.design(bits, channel, 1);
    }

    /**
     * Searches a channel for the blind codes of blocks that send two messages in the fewest rounds.
     *
     * @throws dev.deuce.core.coding.DeclinedException if the channel has no blind code for a side that has bits
     */
    public List<Stage> innerCodes(Channel channel, Lengths lengths) {
        return SchemeChoice.planner(channel, lengths, NoiseLevel.model(noise, channel, lengths))
                .plan(lengths);
    }

    @Override
    public String name() {
        return "resilient";
    }

    @Override
    public String description() {
        return "safe under any noise, and corrects that of the run; noise=EPS fixes a level, and rounds=N the rate";
    }

    @Override
    public Coding with(Spec spec) {
        spec.allowOnly("noise", "rounds");
        OptionalDouble level = spec.decimal("noise");
        level.ifPresent(Resilient::checkRange);
        OptionalInt most = spec.parameters().containsKey("rounds") ? spec.integer("rounds") : rounds;
        return level.isPresent()
                ? new Resilient(new SymmetricNoise(level.getAsDouble()), true, most)
                : new Resilient(noise, noiseChosen, most);
    }

    /**
     * Returns the coding for this noise, unless one was chosen for it. A noise that is no {@link NoiseModel} is sampled, and taken for a
     * symmetric one at the level of its worse direction. Symmetric levels count up to {@link #MOST_NOISE}.
     */
    @Override
    public Coding forNoise(Noise met) {
        return noiseChosen ? this : new Resilient(met, false, rounds);
    }

    /** A signal that it was not built for is taken for an erasure. */
    @Override
    public boolean takesSignals() {
        return true;
    }

    @Override
    public Protocol prepare(Channel channel, Lengths lengths) {
        NoiseModel model = NoiseLevel.model(noise, channel, lengths);
        SchemeChoice choice = new SchemeChoice(channel, lengths, model);
        if (rounds.isPresent()) {
            return choice.within(rounds.getAsInt());
        }
        if (model instanceof DirectionalNoise) {
            // Unless it saves rounds, the better direction may as well have the protection of the worse.
            SchemeChoice even = new SchemeChoice(channel, lengths, NoiseLevel.symmetric(model, channel, lengths));
            return (even.fewestRounds(1) <= choice.fewestRounds(1) ? even : choice).shortest();
        }
        return choice.shortest();
    }

    private static void checkRange(double level) {
        if (level < 0 || level > MOST_NOISE) {
            throw new IllegalArgumentException(
                    "resilient can be built for a noise from 0 to " + MOST_NOISE + ", not " + level);
        }
    }
}
