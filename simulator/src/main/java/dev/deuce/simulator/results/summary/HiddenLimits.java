package dev.deuce.simulator.results.summary;

import dev.deuce.core.channel.Capacity;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Rates;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.internal.transcript.PublicMoves;
import dev.deuce.core.limits.solver.ShannonBounds;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * All that {@code deuce limits} shows of a channel that hides moves, by the keys of its JSON. The two bounds and the rate
 * of taking turns are sums of both rates at the ratio of the lengths, and so are null if there are no bits.
 */
public record HiddenLimits(
        String channel,
        List<Integer> bits,
        boolean hidesMoves,
        @Nullable Double innerBound,
        @Nullable String innerBoundReason,
        @Nullable Double outerBound,
        @Nullable Double takingTurns,
        @Nullable Double capacity,
        double capacityUpperBound,
        boolean certified,
        double meanRounds,
        @Nullable Double roundsAtInnerBound,
        @Nullable List<Double> alone,
        List<List<Double>> region,
        List<List<Double>> outerRegion,
        int states,
        String start,
        int deadEndPairs) {
    /** Why a channel has no inner bound. */
    public static final String SEVERAL_STATES = "known only for a channel with one state";

    public static HiddenLimits of(String name, Channel channel, Lengths lengths, OptionalInt exactRounds) {
        exactRounds.ifPresent(rounds -> PublicMoves.require(channel, "the exact optimum"));

        ShannonBounds bounds = ShannonBounds.of(channel);
        double meanRounds = bounds.meanRounds(lengths);
        double atOuter = bounds.roundsAtOuterBound(lengths);
        OptionalDouble found = bounds.roundsAtInnerBound(lengths);
        // Where the bounds meet, the two searches for the best weight must not put them in the wrong order.
        Double atInner = found.isPresent() ? Math.max(found.getAsDouble(), atOuter) : null;
        Double inner = atInner == null ? null : LimitsSummary.rate(lengths, atInner);
        Double outer = LimitsSummary.rate(lengths, atOuter);
        Capacity capacity = bounds.capacity();
        Optional<Rates> alone = bounds.alone();
        boolean apart = inner != null && outer != null && !new Capacity(inner, outer).certified();
        return new HiddenLimits(
                name,
                List.of(lengths.a(), lengths.b()),
                true,
                inner,
                found.isPresent() ? null : SEVERAL_STATES,
                outer,
                alone.map(rates -> LimitsSummary.rate(lengths, roundsInTurns(lengths, rates)))
                        .orElse(null),
                found.isPresent() ? capacity.achieved() : null,
                capacity.upperBound(),
                found.isPresent() && capacity.certified() && !apart,
                meanRounds,
                atInner,
                alone.map(LimitsSummary::pair).orElse(null),
                LimitsSummary.pairs(bounds.region()),
                LimitsSummary.pairs(bounds.outerRegion()),
                channel.states().size(),
                channel.states().get(channel.start()),
                channel.deadEndPairs());
    }

    private static double roundsInTurns(Lengths lengths, Rates alone) {
        return (lengths.a() == 0 ? 0 : lengths.a() / alone.a()) + (lengths.b() == 0 ? 0 : lengths.b() / alone.b());
    }
}
