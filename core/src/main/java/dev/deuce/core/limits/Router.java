package dev.deuce.core.limits;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Route} that serves two lengths best. */
final class Router {
    private final Channel channel;
    private final Components components;
    private final Map<Integer, Ground> grounds = new TreeMap<>();
    private @Nullable Arena whole;

    Router(Channel channel) {
        this.channel = channel;
        components = new Components(channel);
        for (int component = 0; component < components.arenas().size(); component++) {
            Arena arena = components.arenas().get(component);
            if (arena.canStay()) {
                grounds.put(component, new Ground(channel, arena));
            }
        }
    }

    Components components() {
        return components;
    }

    /** All reachable states, component by component; the first is the start. */
    Arena whole() {
        if (whole == null) {
            whole = new Arena(
                    channel,
                    components.arenas().stream()
                            .flatMapToInt(arena -> Arrays.stream(arena.states()))
                            .toArray());
        }
        return whole;
    }

    /** The components in which play can stay, by their number. */
    Map<Integer, Ground> grounds() {
        return grounds;
    }

    Route best(Lengths lengths) {
        if (lengths.total() == 0) {
            return Route.empty();
        }
        Map<Side, Map<Integer, Ground>> bestAhead = new EnumMap<>(Side.class);
        for (Side side : Side.values()) {
            bestAhead.put(side, lengths.sentBy(side) > 0 ? bestAhead(side) : Map.of());
        }
        Route best = null;
        for (Map.Entry<Integer, Ground> entry : grounds.entrySet()) {
            for (Route route : routesThrough(entry.getKey(), entry.getValue(), lengths, bestAhead)) {
                best = best == null || route.rounds() < best.rounds() * (1 - 1e-9) ? route : best;
            }
        }
        if (best == null) {
            throw new DeclinedException("one side has rate zero on " + channel + " whichever way play goes: the states"
                    + " in which A can go on sending and those in which B can do not lead to each other");
        }
        return best;
    }

    private List<Route> routesThrough(
            int component, Ground ground, Lengths lengths, Map<Side, Map<Integer, Ground>> bestAhead) {
        int approach = components.depth(component);
        List<Route> routes = new ArrayList<>();
        if (lengths.a() > 0 && lengths.b() > 0 && ground.arena.carries(Side.A) && ground.arena.carries(Side.B)) {
            routes.add(Route.together(ground, lengths, approach));
        }
        for (Side first : Side.values()) {
            if (lengths.sentBy(first) > 0 && ground.arena.carries(first)) {
                Ground then = bestAhead.getOrDefault(first.peer(), Map.of()).get(component);
                if (lengths.sentBy(first.peer()) == 0) {
                    routes.add(Route.inTurn(first, ground, null, lengths, approach));
                } else if (then != null && !then.equals(ground)) {
                    routes.add(Route.inTurn(first, ground, then, lengths, approach));
                }
            }
        }
        return routes;
    }

    /** For each component, the ground in or after it on which a side alone is fastest. */
    private Map<Integer, Ground> bestAhead(Side side) {
        Map<Integer, Ground> best = new HashMap<>();
        for (int component = components.arenas().size() - 1; component >= 0; component--) {
            Ground winner = grounds.get(component);
            for (int exit : components.exits(component)) {
                Ground other = best.get(exit);
                if (other != null && (winner == null || other.rateAlone(side) > winner.rateAlone(side))) {
                    winner = other;
                }
            }
            if (winner != null && winner.arena.carries(side)) {
                best.put(component, winner);
            }
        }
        if (best.isEmpty()) {
            throw new DeclinedException("side " + side + " has bits to send, but its rate on " + channel
                    + " is zero: no cycle of states gives it a choice of moves");
        }
        return best;
    }
}
