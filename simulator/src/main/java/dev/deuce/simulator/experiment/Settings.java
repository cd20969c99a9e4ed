package dev.deuce.simulator.experiment;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.Limits;
import dev.deuce.core.limits.ShannonBounds;
import dev.deuce.simulator.match.Disturbance;
import dev.deuce.simulator.match.Referee;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * All that decides how a coding does in trial {@code i}.
 *
 * @param channel the channel
 * @param lengths the lengths of the messages
 * @param inputs the kind of messages
 * @param seed seeds all trials
 * @param whitening the whitening of every trial; if empty, random inputs get the standard one, and the other kinds a
 *     new key in each trial, without which they would repeat one exchange
 * @param roundCap the most rounds of a trial; if empty, the referee's default
 * @param noiseModel what happens to each move on its way to the peer
 */
public record Settings(
        Channel channel,
        Lengths lengths,
        InputKind inputs,
        long seed,
        Optional<Whitening> whitening,
        OptionalLong roundCap,
        Noise noiseModel) {
    /** The seed that is used when none is chosen. */
    public static final long DEFAULT_SEED = 1;

    private static final Lengths CONTEST_LENGTHS = new Lengths(5000, 5000);

    /** Sets the noise's seeds apart from the messages'. It is "noise" in ASCII. */
    private static final long NOISE_STREAM = 0x6e_6f69_7365L;

    /**
     * Makes settings with noise of any kind.
     *
     * @throws IllegalArgumentException if there is noise on a channel that hides moves
     */
    public Settings {
        if (channel.hidesMoves()) {
            // The referee would refuse it too, but only after the codings have been prepared.
            new Referee(channel).withNoise(new Disturbance(noiseModel, seed));
        }
    }

    /** Makes settings with one level of symmetric noise. */
    public Settings(
            Channel channel,
            Lengths lengths,
            InputKind inputs,
            long seed,
            Optional<Whitening> whitening,
            OptionalLong roundCap,
            SymmetricNoise noise) {
        this(channel, lengths, inputs, seed, whitening, roundCap, (Noise) noise);
    }

    /** Makes settings without noise. */
    public Settings(
            Channel channel,
            Lengths lengths,
            InputKind inputs,
            long seed,
            Optional<Whitening> whitening,
            OptionalLong roundCap) {
        this(channel, lengths, inputs, seed, whitening, roundCap, SymmetricNoise.NONE);
    }

    /** Returns the settings for random inputs, with every default. */
    public static Settings of(Channel channel, Lengths lengths) {
        return new Settings(channel, lengths, InputKind.RANDOM, DEFAULT_SEED, Optional.empty(), OptionalLong.empty());
    }

    /**
     * Returns the lengths that a single number stands for: so many bits each way, but none from a side with one move.
     *
     * @deprecated Use {@link Lengths#parse(String, Channel)}.
     */
    @Deprecated(since = "0.2")
    @SuppressWarnings("InlineMeSuggester") // That annotation would be a dependency.
    public static Lengths eachWay(Channel channel, int bits) {
        return Lengths.parse(Integer.toString(bits), channel);
    }

    /**
     * Derives the lower bound on the mean rounds for random inputs without noise, if the solver finds one within
     * {@link Limits#DEFAULT_BUDGET}. On a channel that hides moves it is that of {@link ShannonBounds}.
     */
    public OptionalDouble limit() {
        try {
            return OptionalDouble.of(
                    channel.hidesMoves()
                            ? ShannonBounds.of(channel).meanRounds(lengths)
                            : Limits.within(channel, Limits.DEFAULT_BUDGET).meanRounds(lengths));
        } catch (DeclinedException e) {
            // Without a limit the comparison still runs: each coding decides for itself whether to decline.
            return OptionalDouble.empty();
        }
    }

    /**
     * Derives a number of rounds that every correct coding needs on some input, if one is known. Where the channel has
     * no better bound, it is that on the mean.
     *
     * @since 0.2
     */
    public OptionalLong worstCaseLimit() {
        try {
            if (channel.hidesMoves()) {
                return OptionalLong.of(
                        (long) Math.ceil(ShannonBounds.of(channel).meanRounds(lengths)));
            }
            Limits limits = Limits.within(channel, Limits.DEFAULT_BUDGET);
            return OptionalLong.of(
                    limits.worstCaseRounds(lengths).orElseGet(() -> (long) Math.ceil(limits.meanRounds(lengths))));
        } catch (DeclinedException e) {
            return OptionalLong.empty();
        }
    }

    /**
     * Tells whether the channel and the lengths are the contest's: 5000 bits each way on {@code rps}.
     *
     * @since 0.2
     */
    public boolean isContest() {
        return lengths.equals(CONTEST_LENGTHS) && channel.hasRulesOf(Channels.rps());
    }

    /**
     * Returns these settings on another channel.
     *
     * @since 0.2
     */
    public Settings withChannel(Channel other) {
        return new Settings(other, lengths, inputs, seed, whitening, roundCap, noiseModel);
    }

    /**
     * Returns these settings with other lengths.
     *
     * @since 0.2
     */
    public Settings withLengths(Lengths other) {
        return new Settings(channel, other, inputs, seed, whitening, roundCap, noiseModel);
    }

    /**
     * Returns these settings with another kind of messages.
     *
     * @since 0.2
     */
    public Settings withInputs(InputKind other) {
        return new Settings(channel, lengths, other, seed, whitening, roundCap, noiseModel);
    }

    /**
     * Returns these settings with another seed.
     *
     * @since 0.2
     */
    public Settings withSeed(long other) {
        return new Settings(channel, lengths, inputs, other, whitening, roundCap, noiseModel);
    }

    /**
     * Returns these settings with one whitening for every trial.
     *
     * @since 0.2
     */
    public Settings withWhitening(Whitening shared) {
        return new Settings(channel, lengths, inputs, seed, Optional.of(shared), roundCap, noiseModel);
    }

    /**
     * Returns these settings with a cap on the rounds of a trial.
     *
     * @since 0.2
     */
    public Settings withRoundCap(long rounds) {
        return new Settings(channel, lengths, inputs, seed, whitening, OptionalLong.of(rounds), noiseModel);
    }

    /** Returns these settings with other noise. The trials keep their messages and keys. */
    public Settings withNoise(SymmetricNoise other) {
        return new Settings(channel, lengths, inputs, seed, whitening, roundCap, other);
    }

    /**
     * Returns these settings with noise of any kind. The trials keep their messages and keys.
     *
     * @since 0.2
     */
    public Settings withNoise(Noise other) {
        return new Settings(channel, lengths, inputs, seed, whitening, roundCap, other);
    }

    /**
     * Returns the noise as one level for both directions.
     *
     * @throws IllegalStateException if it is of another kind, which only {@link #noiseModel} can return
     */
    public SymmetricNoise noise() {
        return new Disturbance(noiseModel, seed).noise();
    }

    /** Returns the whitening that all trials share, or nothing if each has a key of its own. */
    public Optional<Whitening> sharedWhitening() {
        return whitening.isEmpty() && inputs == InputKind.RANDOM ? Optional.of(Whitening.STANDARD) : whitening;
    }

    /**
     * Returns the referee of the trials, to which each adds its own {@link Trial#disturbance}.
     *
     * @throws IllegalArgumentException if the round cap is negative
     */
    public Referee referee() {
        Referee referee = new Referee(channel);
        return roundCap.isPresent() ? referee.withRoundCap(roundCap.getAsLong()) : referee;
    }

    /**
     * Returns a trial, which depends on nothing but these settings and its number.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public Trial trial(long number) {
        if (number < 0) {
            throw new IllegalArgumentException("trials are numbered from 0, so there is no trial " + number);
        }
        UniformRandomProvider forA = generator(number);
        UniformRandomProvider copyOfA = generator(number);
        Whitening fresh = Whitening.keyed(forA.nextLong());
        copyOfA.nextLong();
        Bits a = inputs.message(Side.A, lengths.a(), forA::nextLong, forA::nextLong);
        Bits b = inputs.message(Side.B, lengths.b(), forA::nextLong, copyOfA::nextLong);
        return new Trial(a, b, sharedWhitening().orElse(fresh), disturbance(number));
    }

    /** Returns the noise of a trial. The seed and the number alone decide its random words. */
    public Disturbance disturbance(long number) {
        return noiseModel.present()
                ? new Disturbance(noiseModel, mix(mix(mix(seed) ^ NOISE_STREAM) + number))
                : Disturbance.NONE;
    }

    /** The map from seed and number to the 128-bit state is one-to-one, so no two seeds share a trial. */
    private UniformRandomProvider generator(long number) {
        long first = mix(mix(seed) + number);
        return RandomSource.XO_RO_SHI_RO_128_PP.create(new long[] {first, mix(first ^ seed)});
    }

    private static long mix(long value) {
        return RandomSource.SPLIT_MIX_64.create(value).nextLong();
    }
}
