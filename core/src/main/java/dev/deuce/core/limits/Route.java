package dev.deuce.core.limits;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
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

    private record Stage(Ground ground, Solution solution, double share) {}

    private final double rounds;
    private final double weight;
    private final List<Stage> stages;
    private final Map<Side, Ground> alone;
    private final boolean together;

    private Route(double rounds, double weight, List<Stage> stages, Map<Side, Ground> alone, boolean together) {
        this.rounds = rounds;
        this.weight = weight;
        this.stages = stages;
        this.alone = alone;
        this.together = together;
    }

    /**
     * Finds the route. The result is the same on every machine.
     *
     * @throws DeclinedException if a side with bits to send has rate zero, or a state has too many ways to split
     */
    public static Route best(Channel channel, Lengths lengths) {
        return new Router(channel).best(lengths);
    }

    static Route empty() {
        return new Route(0, 0.5, List.of(), Map.of(), false);
    }

    static Route together(Ground ground, Lengths lengths, int approach) {
        Chord chord = Chord.find(ground.solver, lengths);
        double share = chord.shareOfA(lengths);
        List<Stage> stages =
                List.of(new Stage(ground, chord.forA(), share), new Stage(ground, chord.forB(), 1 - share));
        return new Route(
                approach + chord.rounds(lengths), chord.weight(), stages, Map.of(Side.A, ground, Side.B, ground), true);
    }

    /** One side sends all it has, and then the other, if it has anything. */
    static Route inTurn(Side first, Ground ground, @Nullable Ground then, Lengths lengths, int approach) {
        double before = lengths.sentBy(first) / ground.rateAlone(first);
        if (then == null) {
            Stage only = new Stage(ground, ground.alone(first), 1);
            return new Route(approach + before, only.solution().weight, List.of(only), Map.of(first, ground), false);
        }
        Side second = first.peer();
        double all = before + lengths.sentBy(second) / then.rateAlone(second);
        double weightOfFirst = then.rateAlone(second) / (ground.rateAlone(first) + then.rateAlone(second));
        return new Route(
                approach + all,
                first == Side.A ? weightOfFirst : 1 - weightOfFirst,
                List.of(
                        new Stage(ground, ground.alone(first), before / all),
                        new Stage(then, then.alone(second), 1 - before / all)),
                Map.of(first, ground, second, then),
                false);
    }

    /** Returns an estimate of the rounds: the lengths at the achieved rates, with no effects of the start or the end. */
    public double rounds() {
        return rounds;
    }

    /** Returns the policies that, each played for its share of the rounds, let both messages end together. */
    public List<Leg> legs() {
        List<Leg> legs = new ArrayList<>();
        for (Stage stage : stages) {
            legs.add(new Leg(stage.ground().policy(stage.solution()), stage.share()));
        }
        return List.copyOf(legs);
    }

    /**
     * Returns the policies to choose from while both sides have bits left, by ascending weight. Chance lets one side get
     * ahead, so they span all weights. The best weight itself is left out for its two neighbours: where several
     * policies tie at it, its own would favour a side arbitrarily.
     */
    public List<Policy> menu() {
        if (stages.isEmpty()) {
            return List.of();
        }
        Ground ground = stages.get(0).ground();
        if (!together) {
            return List.of(ground.policy(stages.get(0).solution()));
        }
        Set<Double> weights = new TreeSet<>(List.of(MENU_EDGE, 1 - MENU_EDGE));
        weights.add(Math.max(MENU_EDGE, weight - MENU_NUDGE));
        weights.add(Math.min(1 - MENU_EDGE, weight + MENU_NUDGE));
        for (int i = 0; i < MENU_GRID; i++) {
            weights.add((i + 0.5) / MENU_GRID);
        }
        List<Policy> menu = new ArrayList<>();
        for (double each : weights) {
            menu.add(ground.policy(ground.solver.solve(each)));
        }
        return List.copyOf(menu);
    }

    /** Returns the policy for a side once its peer has nothing left to send; nothing if it has no bits itself. */
    public Optional<Policy> alone(Side side) {
        Ground ground = alone.get(side);
        return ground == null ? Optional.empty() : Optional.of(ground.policy(ground.alone(side)));
    }

    /** The weight that gives the best bound for these lengths. */
    double weight() {
        return weight;
    }
}
