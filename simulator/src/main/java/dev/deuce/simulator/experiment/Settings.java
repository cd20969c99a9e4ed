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
import dev.deuce.core.internal.transcript.PublicMoves;
import dev.deuce.core.limits.Limits;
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
 * @param noise what happens to each move on its way to the peer
 */
public record Settings(
        Channel channel,
        Lengths lengths,
        InputKind inputs,
        long seed,
        Optional<Whitening> whitening,
        OptionalLong roundCap,
        Noise noise) {
    /** The seed that is used when none is chosen. */
    public static final long DEFAULT_SEED = 1;

    private static final Lengths CONTEST_LENGTHS = new Lengths(5000, 5000);

    /** Sets the noise's seeds apart from the messages'. It is "noise" in ASCII. */
    private static final long NOISE_STREAM = 0x6e_6f69_7365L;

    /**
     * Checks the settings.
     *
     * @throws IllegalArgumentException if there is noise on a channel that hides moves
     */
    public Settings {
        PublicMoves.requireForNoise(channel, noise);
    }

    /** Returns the settings for random inputs, with every default. */
    public static Settings of(Channel channel, Lengths lengths) {
        return new Settings(
                channel,
                lengths,
                InputKind.RANDOM,
                DEFAULT_SEED,
                Optional.empty(),
                OptionalLong.empty(),
                SymmetricNoise.NONE);
    }

    /**
     * Derives the lower bound on the mean rounds for random inputs without noise, if the solver finds one within
     * {@link Limits#DEFAULT_BUDGET}.
     */
    public OptionalDouble limit() {
        try {
            return OptionalDouble.of(
                    Limits.within(channel, Limits.DEFAULT_BUDGET).meanRounds(lengths));
        } catch (DeclinedException e) {
            // Without a limit the comparison still runs: each coding decides for itself whether to decline.
            return OptionalDouble.empty();
        }
    }

    /**
     * Derives a number of rounds that every correct coding needs on some input, if one is known.
     */
    public OptionalLong worstCaseLimit() {
        try {
            return OptionalLong.of(Limits.within(channel, Limits.DEFAULT_BUDGET).worstCaseRounds(lengths));
        } catch (DeclinedException e) {
            return OptionalLong.empty();
        }
    }

    /** Tells whether the channel and the lengths are the contest's: 5000 bits each way on {@code rps}. */
    public boolean isContest() {
        return lengths.equals(CONTEST_LENGTHS) && channel.hasRulesOf(Channels.rps());
    }

    /** Returns these settings on another channel. */
    public Settings withChannel(Channel other) {
        return new Settings(other, lengths, inputs, seed, whitening, roundCap, noise);
    }

    /** Returns these settings with other lengths. */
    public Settings withLengths(Lengths other) {
        return new Settings(channel, other, inputs, seed, whitening, roundCap, noise);
    }

    /** Returns these settings with another kind of messages. */
    public Settings withInputs(InputKind other) {
        return new Settings(channel, lengths, other, seed, whitening, roundCap, noise);
    }

    /** Returns these settings with another seed. */
    public Settings withSeed(long other) {
        return new Settings(channel, lengths, inputs, other, whitening, roundCap, noise);
    }

    /** Returns these settings with one whitening for every trial. */
    public Settings withWhitening(Whitening shared) {
        return new Settings(channel, lengths, inputs, seed, Optional.of(shared), roundCap, noise);
    }

    /** Returns these settings with a cap on the rounds of a trial. */
    public Settings withRoundCap(long rounds) {
        return new Settings(channel, lengths, inputs, seed, whitening, OptionalLong.of(rounds), noise);
    }

    /** Returns these settings with other noise. The trials keep their messages and keys. */
    public Settings withNoise(Noise other) {
        return new Settings(channel, lengths, inputs, seed, whitening, roundCap, other);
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
        return noise.present() ? new Disturbance(noise, mix(mix(mix(seed) ^ NOISE_STREAM) + number)) : Disturbance.NONE;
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
