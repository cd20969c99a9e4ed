package dev.deuce.simulator.cli.limits;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.Capacity;
import dev.deuce.core.limits.Limits;
import dev.deuce.core.limits.Policy;
import dev.deuce.core.limits.Rates;
import dev.deuce.core.limits.Route;
import dev.deuce.simulator.internal.document.Json;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that {@code deuce limits} shows. */
record LimitsView(
        Channel channel,
        Lengths lengths,
        Capacity capacity,
        double meanRounds,
        OptionalLong worstCaseRounds,
        List<BigInteger> exact,
        double roundsAtCapacity,
        List<Rates> region,
        List<Route.Leg> legs) {
    /** The smallest share or probability that is worth showing. */
    static final double NEGLIGIBLE = 5e-7;

    static final String TOO_WIDE = "computed only for up to " + Limits.WORST_CASE_MOVES + " moves a side";

    private static final double SAME_RATES = 1e-3;

    static LimitsView of(Channel channel, Lengths lengths, OptionalInt exactRounds) {
        Limits limits = Limits.of(channel);
        List<BigInteger> exact = exactRounds.isPresent() ? limits.exactMessages(exactRounds.getAsInt()) : List.of();
        Route route = limits.route(lengths);
        return new LimitsView(
                channel,
                lengths,
                limits.capacity(),
                limits.meanRounds(lengths),
                limits.worstCaseRounds(lengths),
                exact,
                route.rounds(),
                limits.region(),
                distinct(route.legs()));
    }

    /** Where the region's border is curved, the two legs of a route are all but the same. */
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

    /** The states in which a policy stays. */
    List<Integer> states(Policy policy) {
        return IntStream.range(0, channel.states().size())
                .filter(policy::staysIn)
                .boxed()
                .toList();
    }

    /** The moves that a side plays in a state, with their probabilities. */
    Map<String, Double> split(Policy policy, int state, Side side) {
        Map<String, Double> split = new LinkedHashMap<>();
        double[] probabilities = policy.probabilities(state, side);
        for (int move = 0; move < probabilities.length; move++) {
            if (probabilities[move] >= NEGLIGIBLE) {
                split.put(channel.moves(side).get(move), probabilities[move]);
            }
        }
        return split;
    }

    Map<String, @Nullable Object> fields(String channelSpec) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("channel", channelSpec);
        fields.put("bits", List.of(lengths.a(), lengths.b()));
        fields.put("capacity", capacity.achieved());
        fields.put("capacityUpperBound", capacity.upperBound());
        fields.put("certified", capacity.certified());
        fields.put("meanRounds", meanRounds);
        fields.put("worstCaseRounds", Json.orNull(worstCaseRounds));
        fields.put("worstCaseReason", worstCaseRounds.isPresent() ? null : TOO_WIDE);
        fields.put("roundsAtCapacity", roundsAtCapacity);
        fields.put("region", region.stream().map(LimitsView::pair).toList());
        fields.put("plans", legs.stream().map(this::plan).toList());
        fields.put("exact", exactRows());
        return fields;
    }

    record Exact(int rounds, BigInteger messages) {}

    List<Exact> exactRows() {
        return IntStream.range(0, exact.size())
                .mapToObj(i -> new Exact(i + 1, exact.get(i)))
                .toList();
    }

    record PlanFields(double share, List<Double> rates, List<SplitFields> splits) {}

    record SplitFields(String state, Map<String, Double> a, Map<String, Double> b) {}

    private PlanFields plan(Route.Leg leg) {
        Policy policy = leg.policy();
        return new PlanFields(
                leg.share(),
                pair(policy.rates()),
                states(policy).stream()
                        .map(state -> new SplitFields(
                                channel.states().get(state),
                                split(policy, state, Side.A),
                                split(policy, state, Side.B)))
                        .toList());
    }

    private static List<Double> pair(Rates rates) {
        return List.of(rates.a(), rates.b());
    }
}
