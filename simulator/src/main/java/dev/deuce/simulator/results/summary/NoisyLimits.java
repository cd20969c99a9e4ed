package dev.deuce.simulator.results.summary;

import static dev.deuce.core.internal.Logarithms.LN_2;
import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.codings.concatenation.Codebook;
import dev.deuce.codings.concatenation.DigitChannel;
import dev.deuce.codings.concatenation.Stage;
import dev.deuce.codings.resilient.Resilient;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.jspecify.annotations.Nullable;

/**
 * What can be sent under noise by a coding that stays safe, by the keys of the JSON. Rates are in bits a round, both sides
 * together.
 *
 * @param achievedRate what the blind codes that were found reach with long messages and ideal outer codes
 * @param upperBound what no safe coding exceeds, as docs/proofs.md shows
 * @param estimatedRounds the normal approximation for those codes; null if nothing gets through
 * @param reason why there is no blind code, if there is none
 */
public record NoisyLimits(
        double noise,
        double achievedRate,
        double upperBound,
        @Nullable Double estimatedRounds,
        List<CodeSummary> codes,
        @Nullable String reason) {
    /** The share of exchanges that may fail in the estimate. */
    public static final double FAILURE_RATE = 1e-3;

    private static final int FIXED_POINT_STEPS = 50;

    /** A blind code, with the bits that it carries and each side's blocks as names of moves. */
    public record CodeSummary(List<Integer> bits, List<List<String>> a, List<List<String>> b) {}

    /**
     * Searches for the blind codes and rates them.
     *
     * @param noiselessBound the upper bound on the capacity without noise
     */
    public static NoisyLimits of(Channel channel, Lengths lengths, SymmetricNoise noise, double noiselessBound) {
        double bound =
                Math.min(noiselessBound, linkCapacity(channel, Side.A, noise) + linkCapacity(channel, Side.B, noise));
        List<Stage> stages;
        try {
            SymmetricNoise searched = new SymmetricNoise(Math.min(noise.probability(), Resilient.MOST_NOISE));
            stages = new Resilient(searched).innerCodes(channel, lengths);
        } catch (DeclinedException e) {
            return new NoisyLimits(noise.probability(), 0, bound, null, List.of(), e.getMessage());
        }
        long decodings = stages.stream()
                .flatMap(stage -> Stream.of(stage.bits().a(), stage.bits().b()))
                .filter(bits -> bits > 0)
                .count();
        double quantile = -new NormalDistribution().inverseCumulativeProbability(FAILURE_RATE / Math.max(1, decodings));
        double ideal = 0;
        double estimate = 0;
        for (Stage stage : stages) {
            ideal += Math.max(rounds(channel, stage, Side.A, noise, 0), rounds(channel, stage, Side.B, noise, 0));
            estimate += Math.max(
                    stage.code().a().rounds(),
                    Math.max(
                            rounds(channel, stage, Side.A, noise, quantile),
                            rounds(channel, stage, Side.B, noise, quantile)));
        }
        List<CodeSummary> codes = stages.stream()
                .map(stage -> new CodeSummary(
                        List.of(stage.bits().a(), stage.bits().b()),
                        names(channel, stage, Side.A),
                        names(channel, stage, Side.B)))
                .toList();
        double rate = ideal == 0 ? 0 : lengths.total() / ideal;
        return new NoisyLimits(
                noise.probability(), rate, bound, Double.isFinite(estimate) ? estimate : null, codes, null);
    }

    /**
     * Solves {@code n I - z sqrt(n V) + log2(n) / 2 = bits} for the digits {@code n} (Polyanskiy, Poor and Verdu, 2010). With
     * {@code z = 0} it takes the first term alone.
     */
    private static double rounds(Channel channel, Stage stage, Side side, SymmetricNoise noise, double z) {
        int bits = stage.bits().sentBy(side);
        if (bits == 0) {
            return 0;
        }
        Codebook book = stage.code().of(side);
        DigitChannel digit = book.through(noise, channel.moves(side).size());
        double information = log2(digit.base()) - digit.equivocation();
        if (information < 1e-9) {
            return Double.POSITIVE_INFINITY;
        }
        double digits = bits / information;
        for (int step = 0; z > 0 && step < FIXED_POINT_STEPS; step++) {
            digits = Math.max(1, (bits + z * Math.sqrt(digits * digit.variance()) - log2(digits) / 2) / information);
        }
        // The third term is a gain that no code has where there is next to no noise.
        digits = Math.max(digits, bits * LN_2 / Math.log(digit.base()));
        return digits / book.digits() * book.rounds();
    }

    /** Shannon's capacity of the symmetric channel from a side to its peer, without any constraint. */
    private static double linkCapacity(Channel channel, Side side, SymmetricNoise noise) {
        int moves = channel.moves(side).size();
        double wrong = moves == 1 ? 0 : noise.probability();
        double surprise = (wrong < 1 ? (1 - wrong) * Math.log(1 - wrong) : 0)
                + (wrong > 0 ? wrong * Math.log(wrong / (moves - 1)) : 0);
        return Math.max(0, (Math.log(moves) + surprise) / LN_2);
    }

    private static List<List<String>> names(Channel channel, Stage stage, Side side) {
        return stage.code().of(side).blocks().stream()
                .map(block -> block.stream().map(channel.moves(side)::get).toList())
                .toList();
    }
}
