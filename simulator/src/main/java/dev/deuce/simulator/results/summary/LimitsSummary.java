package dev.deuce.simulator.results.summary;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.deuce.core.channel.Capacity;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.Rates;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.solver.Policy;
import dev.deuce.core.limits.solver.PublicLimits;
import dev.deuce.core.limits.solver.Route;
import dev.deuce.simulator.io.document.Json;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** All that {@code deuce limits} shows, by the keys of its JSON. A pair holds A's figure, then B's. */
public record LimitsSummary(
        String channel,
        List<Integer> bits,
        double capacity,
        double capacityUpperBound,
        boolean certified,
        @Nullable Double innerBound,
        @Nullable Double outerBound,
        double meanRounds,
        @Nullable Long worstCaseRounds,
        @Nullable String worstCaseReason,
        double roundsAtCapacity,
        List<List<Double>> region,
        List<PlanSummary> plans,
        List<Exact> exact,
        int states,
        String start,
        int deadEndPairs,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable NoisyLimits noisy) {
    /** Why a channel has no bound on the worst case. */
    public static final String TOO_WIDE = "computed only for up to " + PublicLimits.WORST_CASE_MOVES + " moves a side";

    /** The smallest share or probability that is worth showing. */
    private static final double NEGLIGIBLE = 5e-7;

    private static final double SAME_RATES = 1e-3;

    /** A policy that is played for a share of the rounds, with a split for each state in which it stays. */
    public record PlanSummary(double share, List<Double> rates, List<StateSplits> splits) {}

    /** The moves that each side plays in a state, with their probabilities. */
    public record StateSplits(String state, Map<String, Double> a, Map<String, Double> b) {}

    /** The most messages each way that any protocol exchanges in so many rounds. */
    public record Exact(int rounds, BigInteger messages) {}

    public static LimitsSummary of(
            String name, Channel channel, Lengths lengths, OptionalInt exactRounds, Optional<NoiseModel> noise) {
        PublicLimits limits = PublicLimits.of(channel);
        List<Exact> exact = new ArrayList<>();
        exactRounds.ifPresent(rounds ->
                limits.exactMessages(rounds).forEach(most -> exact.add(new Exact(exact.size() + 1, most))));
        Route route = limits.route(lengths);
        Capacity capacity = limits.capacity();
        double meanRounds = limits.meanRounds(lengths);
        Long worstCase = Json.orNull(limits.worstCaseRounds(lengths));
        return new LimitsSummary(
                name,
                List.of(lengths.a(), lengths.b()),
                capacity.achieved(),
                capacity.upperBound(),
                capacity.certified(),
                rate(lengths, route.rounds()),
                // A slow start can hold short messages below the rate of long ones, which the bound must not cut off.
                rate(lengths, Math.min(meanRounds, route.rounds())),
                meanRounds,
                worstCase,
                worstCase == null ? TOO_WIDE : null,
                route.rounds(),
                pairs(limits.region()),
                distinct(route.legs()).stream()
                        .map(leg -> plan(channel, leg.policy(), leg.share()))
                        .toList(),
                exact,
                channel.states().size(),
                channel.states().get(channel.start()),
                channel.deadEndPairs(),
                noise.map(model -> NoisyLimits.of(channel, lengths, model, capacity.upperBound()))
                        .orElse(null));
    }

    /** Says what the bounds assume, if the channel was described with dead ends. */
    public static Optional<String> deadEndNote(Channel channel) {
        int pairs = channel.deadEndPairs();
        return pairs == 0
                ? Optional.empty()
                : Optional.of("The bounds assume that dead ends are never entered, so "
                        + (pairs == 1 ? "1 pair of moves counts" : pairs + " pairs of moves count") + " as forbidden.");
    }

    /** Merges the two legs of a route if they barely differ, as happens where the region's border is curved. */
    private static List<Route.Leg> distinct(List<Route.Leg> legs) {
        if (legs.size() == 2) {
            Rates first = legs.get(0).policy().rates();
            Rates second = legs.get(1).policy().rates();
            Route.Leg longer = Collections.max(legs, Comparator.comparingDouble(Route.Leg::share));
            if (Math.hypot(first.a() - second.a(), first.b() - second.b()) < SAME_RATES * (first.a() + first.b())
                    || longer.share() > 1 - NEGLIGIBLE) {
                return List.of(new Route.Leg(longer.policy(), 1));
            }
        }
        return legs;
    }

    private static PlanSummary plan(Channel channel, Policy policy, double share) {
        List<StateSplits> splits = new ArrayList<>();
        for (int state = 0; state < channel.states().size(); state++) {
            if (policy.staysIn(state)) {
                Map<String, Double> a = split(channel.moves(Side.A), policy.probabilities(state, Side.A));
                Map<String, Double> b = split(channel.moves(Side.B), policy.probabilities(state, Side.B));
                splits.add(new StateSplits(channel.states().get(state), a, b));
            }
        }
        return new PlanSummary(share, pair(policy.rates()), splits);
    }

    private static Map<String, Double> split(List<String> moves, double[] probabilities) {
        Map<String, Double> split = new LinkedHashMap<>();
        for (int move = 0; move < probabilities.length; move++) {
            if (probabilities[move] >= NEGLIGIBLE) {
                split.put(moves.get(move), probabilities[move]);
            }
        }
        return split;
    }

    /** Returns the bits of both sides a round, or null if there are no rounds. */
    static @Nullable Double rate(Lengths lengths, double rounds) {
        return rounds > 0 && lengths.total() > 0 ? (double) lengths.total() / rounds : null;
    }

    public static List<Double> pair(Rates rates) {
        return List.of(rates.a(), rates.b());
    }

    public static List<List<Double>> pairs(List<Rates> border) {
        return border.stream().map(LimitsSummary::pair).toList();
    }
}
