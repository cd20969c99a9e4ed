package dev.deuce.simulator.results.summary;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.deuce.codings.concatenation.Stage;
import dev.deuce.codings.resilient.BlindLimits;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.results.saved.NoiseDescription;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What blind codes can send under noise, by the keys of the JSON. Rates are in bits a round, both sides together.
 *
 * @param achievedRate the information rate of the best blind code that was found
 * @param achievedRateError its standard error, which is 0 unless it was simulated
 * @param upperBound what no blind code exceeds, as docs/proofs.md shows
 * @param estimatedRounds the normal approximation for that code; null if there is none
 * @param codes the best blocks
 * @param constraints A's and B's, if they are better than the blocks
 * @param reason why there is no blind code, if there is none
 */
public record NoisyLimits(
        @JsonUnwrapped NoiseDescription noise,
        double achievedRate,
        double achievedRateError,
        double upperBound,
        @Nullable Double estimatedRounds,
        List<CodeSummary> codes,
        List<BlindLimits.SideConstraint> constraints,
        List<String> notes,
        @Nullable String reason) {
    /** A code of blocks, with the bits that it carries and each side's blocks as names of moves. */
    public record CodeSummary(List<Integer> bits, List<List<String>> a, List<List<String>> b) {}

    /**
     * Searches for the blind codes and rates them.
     *
     * @param noiselessBound the upper bound on the capacity without noise
     */
    public static NoisyLimits of(Channel channel, Lengths lengths, NoiseModel noise, double noiselessBound) {
        double ofLinks = Stream.of(Side.values())
                .filter(side -> lengths.sentBy(side) > 0)
                .mapToDouble(side -> LinkCapacity.upperBound(
                        noise.link(side, channel.moves(side).size())))
                .sum();
        double bound = Math.min(noiselessBound, ofLinks);
        BlindLimits found;
        try {
            found = BlindLimits.of(channel, lengths, noise);
        } catch (DeclinedException e) {
            return new NoisyLimits(
                    NoiseDescription.of(noise), 0, 0, bound, null, List.of(), List.of(), List.of(), e.getMessage());
        }
        List<CodeSummary> codes = found.stages().stream()
                .map(stage -> new CodeSummary(
                        List.of(stage.bits().a(), stage.bits().b()),
                        names(channel, stage, Side.A),
                        names(channel, stage, Side.B)))
                .toList();
        return new NoisyLimits(
                NoiseDescription.of(noise),
                // A simulated rate can pass the bound by chance.
                Math.min(found.rate(), bound),
                found.error(),
                bound,
                Double.isFinite(found.rounds()) ? found.rounds() : null,
                codes,
                found.constraints(),
                found.notes(),
                null);
    }

    private static List<List<String>> names(Channel channel, Stage stage, Side side) {
        return stage.code().of(side).blocks().stream()
                .map(block -> block.stream().map(channel.moves(side)::get).toList())
                .toList();
    }
}
