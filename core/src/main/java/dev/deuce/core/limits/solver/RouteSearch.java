package dev.deuce.core.limits.solver;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.capacity.Decomposition;
import dev.deuce.core.limits.capacity.Derivation;
import dev.deuce.core.limits.capacity.RecurrentComponent;
import dev.deuce.core.limits.capacity.SolvedPolicy;
import dev.deuce.core.limits.capacity.TimeSharing;
import dev.deuce.core.limits.graph.Components;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link Route} that serves two lengths best. For each recurrent component it tries both sides at once there,
 * and one side there with the other in the best component further on. That solves about ten weights for each
 * component.
 */
final class RouteSearch {
    private final Channel channel;
    private final Decomposition parts;
    private final Derivation derivation;
    private final Lengths lengths;
    private final Map<Side, Map<Integer, RecurrentComponent>> fastestAhead = new EnumMap<>(Side.class);

    RouteSearch(Decomposition parts, Derivation derivation, Lengths lengths) {
        this.channel = parts.channel();
        this.parts = parts;
        this.derivation = derivation;
        this.lengths = lengths;
    }

    Route best() {
        if (lengths.total() == 0) {
            return new Route(0, 0.5, List.of(), Map.of(), null);
        }
        for (Side side : Side.values()) {
            fastestAhead.put(side, lengths.sentBy(side) > 0 ? fastestAhead(side) : Map.of());
        }
        Route best = null;
        for (Map.Entry<Integer, RecurrentComponent> entry : parts.recurrent().entrySet()) {
            for (Route route : routesThrough(entry.getKey(), entry.getValue())) {
                best = best == null || route.rounds() < best.rounds() * (1 - 1e-9) ? route : best;
            }
        }
        if (best == null) {
            throw new DeclinedException("one side has rate zero on " + channel + " whichever way play goes: the states"
                    + " in which A can go on sending and those in which B can do not lead to each other");
        }
        return best;
    }

    private List<Route> routesThrough(int number, RecurrentComponent component) {
        int approach = parts.components().depth(number);
        List<Route> routes = new ArrayList<>();
        if (sendsIn(component, Side.A) && sendsIn(component, Side.B)) {
            routes.add(together(component, approach));
        }
        for (Side first : Side.values()) {
            if (sendsIn(component, first)) {
                RecurrentComponent then =
                        fastestAhead.getOrDefault(first.peer(), Map.of()).get(number);
                if (lengths.sentBy(first.peer()) == 0 || (then != null && !then.equals(component))) {
                    routes.add(inTurn(first, component, then, approach));
                }
            }
        }
        return routes;
    }

    private boolean sendsIn(RecurrentComponent component, Side side) {
        return lengths.sentBy(side) > 0 && component.graph().carries(side);
    }

    private Route together(RecurrentComponent component, int approach) {
        TimeSharing sharing = TimeSharing.find(weight -> derivation.solve(component, weight), lengths);
        double share = sharing.shareOfA(lengths);
        Derivation soFar = derivation.fork();
        return new Route(
                approach + sharing.rounds(lengths),
                sharing.weight(),
                List.of(leg(component, sharing.forA(), share), leg(component, sharing.forB(), 1 - share)),
                Map.of(Side.A, alone(component, Side.A), Side.B, alone(component, Side.B)),
                weights -> {
                    Derivation further = soFar.fork();
                    return weights.stream()
                            .map(weight -> policy(component, further.solve(component, weight)))
                            .toList();
                });
    }

    /** One side sends all it has, and then the other, if it has anything. */
    private Route inTurn(Side first, RecurrentComponent component, @Nullable RecurrentComponent then, int approach) {
        double before = lengths.sentBy(first) / rateAlone(component, first);
        Policy leading = alone(component, first);
        if (then == null) {
            return new Route(
                    approach + before,
                    leading.weight(),
                    List.of(new Route.Leg(leading, 1)),
                    Map.of(first, leading),
                    null);
        }
        Side second = first.peer();
        Policy following = alone(then, second);
        double all = before + lengths.sentBy(second) / rateAlone(then, second);
        double weightOfFirst = rateAlone(then, second) / (rateAlone(component, first) + rateAlone(then, second));
        int crossing = Arrays.stream(component.graph().states())
                .map(then.graph()::distanceFrom)
                .min()
                .orElseThrow();
        return new Route(
                approach + crossing + all,
                first == Side.A ? weightOfFirst : 1 - weightOfFirst,
                List.of(new Route.Leg(leading, before / all), new Route.Leg(following, 1 - before / all)),
                Map.of(first, leading, second, following),
                null);
    }

    /** For each component, the recurrent one in or after it on which a side alone is fastest. */
    private Map<Integer, RecurrentComponent> fastestAhead(Side side) {
        Components components = parts.components();
        Map<Integer, RecurrentComponent> best = new HashMap<>();
        for (int number = components.count() - 1; number >= 0; number--) {
            RecurrentComponent winner = parts.recurrent().get(number);
            for (int exit : components.exits(number)) {
                RecurrentComponent other = best.get(exit);
                if (other != null && (winner == null || rateAlone(other, side) > rateAlone(winner, side))) {
                    winner = other;
                }
            }
            if (winner != null && winner.graph().carries(side)) {
                best.put(number, winner);
            }
        }
        if (best.isEmpty()) {
            throw rateZero(channel, side);
        }
        return best;
    }

    static DeclinedException rateZero(Channel channel, Side side) {
        return new DeclinedException("side " + side + " has bits to send, but its rate on " + channel
                + " is zero: no cycle of states gives it a choice of moves");
    }

    private double rateAlone(RecurrentComponent component, Side side) {
        return component.graph().carries(side)
                ? derivation.alone(component, side).gain()
                : 0;
    }

    private Policy alone(RecurrentComponent component, Side side) {
        return policy(component, derivation.alone(component, side));
    }

    private Route.Leg leg(RecurrentComponent component, SolvedPolicy solution, double share) {
        return new Route.Leg(policy(component, solution), share);
    }

    private Policy policy(RecurrentComponent component, SolvedPolicy solution) {
        return new Policy(channel, component.graph(), solution);
    }
}
