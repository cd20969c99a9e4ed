package dev.deuce.simulator.audit;

import dev.deuce.codings.Codings;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.PublicMoves;
import dev.deuce.simulator.match.Referee;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * Finds the chance that a protocol needs more than a given number of rounds on uniform, independent messages.
 *
 * <p>It estimates by importance sampling with exponential tilting (see Bucklew, "Introduction to Rare Event Simulation",
 * 2004), in time proportional to samples times rounds, however small the chance is. It runs on all cores, and its result
 * depends on the seed but not on the threads. The method is described in {@code docs/benchmarks.md}.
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

    // The samples that tuning is counted as.
    private static final int PILOT_ALLOWANCE = 1500;
    private static final int MIN_PLAIN_CHECKS = 64;
    // From this chance on, a tilt gains too little.
    private static final double COMMON = 0.25;

    private final Channel channel;
    private final Lengths lengths;
    private final Protocol protocol;
    private final boolean builtIn;
    private final long roundCap;

    /**
     * Prepares the coding.
     *
     * @throws DeclinedException if the coding does not serve the channel or the lengths, or the channel hides moves
     * @throws IllegalArgumentException if its protocol has no walk
     */
    public Tail(Coding coding, Channel channel, Lengths lengths) {
        PublicMoves.require(channel, "sampling the tail");
        this.channel = channel;
        this.lengths = lengths;
        protocol = coding.prepare(channel, lengths);
        builtIn = Codings.isBuiltIn(coding);
        roundCap = new Referee(channel).roundCap(lengths, protocol.guarantee());
        if (protocol.walk().isEmpty()) {
            throw new IllegalArgumentException("the coding " + coding.name() + " is not a split rule and offers no"
                    + " walk, so its transcripts cannot be sampled; compare --target counts slow trials of any coding");
        }
    }

    /**
     * Returns the chance of more than {@code target} rounds: exact where short messages or the guarantee of a built-in
     * coding allow it, and otherwise an {@link #estimate}. Any other coding's guarantee is a claim, and is not relied on.
     *
     * @throws IllegalArgumentException in the same cases as {@link #estimate}
     */
    public TailResult above(long target, int samples, long seed) {
        check(target, samples);
        OptionalLong guarantee = protocol.guarantee();
        if (builtIn && guarantee.isPresent() && target >= guarantee.getAsLong()) {
            return TailResult.exact(TailResult.Method.GUARANTEE, 0);
        }
        if (lengths.total() > MAX_EXACT_BITS) {
            return estimate(target, samples, seed);
        }
        long slow = new ExhaustiveSearch(channel, protocol.walk().orElseThrow())
                .countSlowerThan(Math.min(target, roundCap));
        checkWithinCap(target, slow);
        return TailResult.exact(TailResult.Method.ENUMERATION, Math.scalb((double) slow, (int) -lengths.total()))
                .withClaim(claim());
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
        TailResult result = sample(sampler, samples);
        checkWithinCap(target, result.sampling().orElseThrow().hits());
        return result.withClaim(claim());
    }

    /** Plain samples are sound however few they are, so they check the tilted ones, and prevail in case of doubt. */
    private TailResult sample(TiltSampler sampler, int samples) {
        TailResult few = plain(sampler, Math.max(MIN_PLAIN_CHECKS, samples / 10));
        List<Tilt> mixture = few.probability().value() < COMMON ? TiltTuner.tune(sampler) : List.of();
        if (mixture.isEmpty()) {
            return plain(sampler, samples);
        }
        boolean seen = few.probability().value() > 0;
        if (seen) {
            // A share of plain samples bounds every weight, however badly the tilts fit.
            mixture = Stream.concat(mixture.stream(), Stream.of(plainTilt())).toList();
        }
        TailWeights weights = sampler.sample(mixture, samples);
        if (weights.hits == 0) {
            // With no hit, only plain samples give an upper bound: the weight of an unseen tilted hit is unknown.
            return plain(sampler, samples);
        }
        TailResult tilted = weights.weightedResult(
                mixture.stream().mapToDouble(Tilt::power).max().orElseThrow(), seen);
        if (tilted.trusted() && tilted.overlaps(few)) {
            return tilted;
        }
        TailResult all = plain(sampler, samples);
        return tilted.overlaps(all) && (tilted.trusted() || !all.trusted()) ? tilted : all;
    }

    private TailResult plain(TiltSampler sampler, int samples) {
        return sampler.sample(List.of(plainTilt()), samples).plainResult();
    }

    private Tilt plainTilt() {
        return Tilt.even(Tilt.Exponents.NONE, channel);
    }

    private OptionalLong claim() {
        return builtIn ? OptionalLong.empty() : protocol.guarantee();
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
        long affordable = MAX_WORK / pairs / Math.max(1, rounds) - PILOT_ALLOWANCE;
        if (samples > affordable) {
            throw new IllegalArgumentException(samples + " samples of up to " + rounds + " rounds are too much work; "
                    + (affordable >= MIN_SAMPLES
                            ? "at most " + affordable + " samples fit"
                            : "on this channel the target can be at most "
                                    + MAX_WORK / pairs / (PILOT_ALLOWANCE + MIN_SAMPLES)));
        }
    }

    private void checkWithinCap(long target, long unfinished) {
        if (target > roundCap && unfinished > 0) {
            throw new IllegalArgumentException("some matches outlast the round cap of " + roundCap
                    + " and are followed no further; choose a target of at most " + roundCap);
        }
    }
}
