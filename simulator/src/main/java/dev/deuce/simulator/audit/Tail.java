package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.match.Referee;
import java.util.OptionalLong;

/**
 * Finds the chance that a protocol needs more than a given number of rounds on uniform, independent messages.
 *
 * <p>It estimates by importance sampling with exponential tilting (see Bucklew, "Introduction to Rare Event Simulation",
 * 2004), in time proportional to samples times rounds, however small the chance is. It runs on all cores, and its result
 * depends on the seed but not on the threads. The method is described in {@code docs/commands.md}.
 */
public final class Tail {
    /** The most bits, in both messages together, at which {@link #above} counts every transcript. */
    public static final int MAX_EXACT_BITS = 16;

    /** The fewest samples of an estimate. */
    public static final int MIN_SAMPLES = 10;

    /** The most samples of an estimate. */
    public static final int MAX_SAMPLES = 10_000_000;

    /** The most work of an estimate: samples and pilots, times rounds, times the pairs of moves. */
    public static final long MAX_WORK = 50_000_000_000L;

    private final Channel channel;
    private final Lengths lengths;
    private final Protocol protocol;
    private final long roundCap;

    /**
     * Prepares the coding.
     *
     * @throws DeclinedException if the coding does not serve the channel or the lengths
     * @throws IllegalArgumentException if its protocol has no walk
     */
    public Tail(Coding coding, Channel channel, Lengths lengths) {
        this(channel, lengths, coding.prepare(channel, lengths), new Referee(channel));
        if (protocol.walk().isEmpty()) {
            throw new IllegalArgumentException("the coding " + coding.name() + " is not a split rule and offers no"
                    + " walk, so its transcripts cannot be sampled; compare --target counts slow trials of any coding");
        }
    }

    private Tail(Channel channel, Lengths lengths, Protocol protocol, Referee referee) {
        this.channel = channel;
        this.lengths = lengths;
        this.protocol = protocol;
        roundCap = referee.roundCap(lengths, protocol.guarantee());
    }

    /**
     * Returns a tail that follows matches for so many rounds, which must not be negative, in place of the referee's cap.
     *
     * @since 0.2
     */
    public Tail withRoundCap(long rounds) {
        return new Tail(channel, lengths, protocol, new Referee(channel).withRoundCap(rounds));
    }

    /**
     * Returns the chance of more than {@code target} rounds: exact where a guarantee or short messages allow it, and
     * otherwise an {@link #estimate}.
     *
     * @throws IllegalArgumentException in the same cases as {@link #estimate}
     */
    public TailResult above(long target, int samples, long seed) {
        check(target, samples);
        OptionalLong guarantee = protocol.guarantee();
        if (guarantee.isPresent() && target >= guarantee.getAsLong()) {
            return TailResult.exact(TailResult.Method.GUARANTEE, 0);
        }
        if (lengths.total() > MAX_EXACT_BITS) {
            return estimate(target, samples, seed);
        }
        long slow = new ExhaustiveSearch(channel, protocol.walk().orElseThrow())
                .countSlowerThan(Math.min(target, roundCap));
        checkWithinCap(target, slow);
        return TailResult.exact(TailResult.Method.ENUMERATION, Math.scalb((double) slow, (int) -lengths.total()));
    }

    /**
     * Estimates the chance of more than {@code target} rounds by sampling, even where it is known exactly.
     *
     * @throws IllegalArgumentException if the target is negative, the samples or the work are beyond their limits, or
     *     a match outlasts the referee's round cap and the target lies beyond that cap
     */
    public TailResult estimate(long target, int samples, long seed) {
        check(target, samples);
        long rounds = Math.min(target, roundCap);
        checkWork(rounds, samples);
        TiltSampler sampler = new TiltSampler(channel, protocol, rounds, seed);
        Tilt tilt = TiltTuner.tune(sampler);
        TailWeights weights = new TailWeights(sampler.logWeights(tilt, 0, samples));
        if (weights.hits == 0 && !tilt.isPlain()) {
            // With no hit, only plain samples give an upper bound: the weight of an unseen tilted hit is unknown.
            tilt = Tilt.plain(channel);
            weights = new TailWeights(sampler.logWeights(tilt, 0, samples));
        }
        checkWithinCap(target, weights.hits);
        return tilt.isPlain() ? weights.plainResult() : weights.weightedResult(tilt.power());
    }

    private static void check(long target, int samples) {
        if (target < 0) {
            throw new IllegalArgumentException("the target must be 0 or more rounds, not " + target);
        }
        if (samples < MIN_SAMPLES || samples > MAX_SAMPLES) {
            throw new IllegalArgumentException(
                    "the samples must number from " + MIN_SAMPLES + " to " + MAX_SAMPLES + ", not " + samples);
        }
    }

    private void checkWork(long rounds, int samples) {
        int pairs = channel.moves(Side.A).size() * channel.moves(Side.B).size();
        long affordable = MAX_WORK / pairs / Math.max(1, rounds) - TiltTuner.MAX_PILOTS;
        if (samples > affordable) {
            throw new IllegalArgumentException(samples + " samples of up to " + rounds + " rounds are too much work; "
                    + (affordable >= MIN_SAMPLES
                            ? "at most " + affordable + " samples fit"
                            : "on this channel the target can be at most "
                                    + MAX_WORK / pairs / (TiltTuner.MAX_PILOTS + MIN_SAMPLES)));
        }
    }

    private void checkWithinCap(long target, long unfinished) {
        if (target > roundCap && unfinished > 0) {
            throw new IllegalArgumentException("some matches outlast the round cap of " + roundCap
                    + " and are followed no further; choose a target of at most " + roundCap);
        }
    }
}
