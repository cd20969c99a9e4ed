package dev.deuce.core.limits.solver;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The best way found to send two messages over a channel. Both sides send at once, in the strongly connected set of
 * states that suits the lengths best. Where a one-way door makes it faster, one side sends before the door and the other
 * after it. A route solves for further policies when asked, so it is not safe to share between threads.
 */
public final class Route {
    private static final int MENU_GRID = 32;
    private static final double MENU_EDGE = 0.0001;
    private static final double MENU_NUDGE = 0.001;

    /**
     * A policy and how long it is played.
     *
     * @param policy what is played
     * @param share its fraction of the rounds
     */
    public record Leg(Policy policy, double share) {}

    private final double rounds;
    private final double weight;
    private final List<Leg> legs;
    private final Map<Side, Policy> alone;
    // Gives the policies for some weights; null if the sides send in turn.
    private final @Nullable Function<Set<Double>, List<Policy>> solver;

    Route(
            double rounds,
            double weight,
            List<Leg> legs,
            Map<Side, Policy> alone,
            @Nullable Function<Set<Double>, List<Policy>> solver) {
        this.rounds = rounds;
        this.weight = weight;
        this.legs = legs;
        this.alone = alone;
        this.solver = solver;
    }

    /**
     * Finds the route, with no budget of work. The result is the same on every machine.
     *
     * @throws DeclinedException if a side with bits to send has rate zero, or a state has too many ways to split
     */
    public static Route best(Channel channel, Lengths lengths) {
        return PublicLimits.of(channel).route(lengths);
    }

    /** Returns an estimate of the rounds: the lengths at the achieved rates, with no effects of the start or the end. */
    public double rounds() {
        return rounds;
    }

    /** Returns the policies that, each played for its share of the rounds, let both messages end together. */
    public List<Leg> legs() {
        legs.forEach(leg -> leg.policy().converged());
        return legs;
    }

    /**
     * Returns the policies to choose from while both sides have bits left, by ascending weight. Chance lets one side get
     * ahead, so they span all weights. The best weight itself is left out for its two neighbours: where several
     * policies tie at it, its own would favour a side arbitrarily.
     */
    public List<Policy> menu() {
        if (solver == null) {
            return legs.stream().limit(1).map(leg -> leg.policy().converged()).toList();
        }
        Set<Double> weights = new TreeSet<>(List.of(MENU_EDGE, 1 - MENU_EDGE));
        weights.add(Math.max(MENU_EDGE, weight - MENU_NUDGE));
        weights.add(Math.min(1 - MENU_EDGE, weight + MENU_NUDGE));
        for (int i = 0; i < MENU_GRID; i++) {
            weights.add((i + 0.5) / MENU_GRID);
        }
        return solver.apply(weights).stream().map(Policy::converged).toList();
    }

    /** Returns the policy for a side once its peer has nothing left to send; nothing if it has no bits itself. */
    public Optional<Policy> alone(Side side) {
        return Optional.ofNullable(alone.get(side)).map(Policy::converged);
    }

    /** The weight that gives the best bound for these lengths. */
    double weight() {
        return weight;
    }
}
