package dev.deuce.codings.arithmetic;

import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Split;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.codings.split.Weights;
import dev.deuce.codings.tables.PricedPlan;
import dev.deuce.codings.tables.TabulatedRule;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.PublicMoves;
import dev.deuce.core.limits.solver.Policy;
import dev.deuce.core.limits.solver.PublicLimits;
import dev.deuce.core.limits.solver.Route;
import dev.deuce.core.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Arithmetic coding with the splits that reach the channel's capacity, derived for the channel and the lengths. */
public final class Arithmetic implements SplitCoding {
    static final String NAME = "arithmetic";

    /** It solves about ten times as many weights as a bound does. */
    private static final double DEFAULT_BUDGET = 10 * PublicLimits.DEFAULT_BUDGET;

    private final double budget;

    /** Makes the coding with the default budget for the solver. */
    public Arithmetic() {
        this(DEFAULT_BUDGET);
    }

    private Arithmetic(double budget) {
        this.budget = budget;
    }

    /** Returns the rule that steers among all optimal plans, whatever a change of plan costs. */
    public static TabulatedRule steered(Channel channel, Lengths lengths) {
        return steering(channel, Route.best(channel, lengths));
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String description() {
        return "arithmetic coding with the splits that reach the capacity of any channel";
    }

    @Override
    public Coding with(Spec spec) {
        spec.allowOnly("budget");
        double billions = spec.decimal("budget").orElse(DEFAULT_BUDGET);
        if (billions <= 0) {
            throw new IllegalArgumentException(NAME + ": budget, in billions of the solver's steps, must be above 0");
        }
        return new Arithmetic(billions);
    }

    @Override
    public SplitRule rule(Channel channel, Lengths lengths) {
        return derive(channel, lengths).rule();
    }

    @Override
    public Protocol prepare(Channel channel, Lengths lengths) {
        return derive(channel, lengths).prepare(channel, lengths);
    }

    private NamedRule derive(Channel channel, Lengths lengths) {
        PublicMoves.requireForCoding(channel);
        PublicLimits limits = PublicLimits.within(channel, budget);
        Route route = limits.route(lengths);
        Steering steering = steering(channel, route);
        if (Channels.isBuiltIn(channel)) {
            // These moves are released.
            return new NamedRule(NAME, steering);
        }
        NamedRule chosen = steering.pricedPlans().size() > 1
                ? new RuleChoice(channel, lengths, limits, steering).best()
                : new NamedRule(NAME, steering);
        boolean travels = route.legs().stream()
                .anyMatch(leg -> !IntStream.range(0, channel.states().size()).allMatch(leg.policy()::staysIn));
        return travels ? new NamedRule(chosen.name() + ", sending on the way", chosen.rule()) : chosen;
    }

    private static Steering steering(Channel channel, Route route) {
        List<Policy> policies = route.menu();
        if (policies.isEmpty()) {
            Plan still = Plan.of(channel, state -> Split.still(channel, state));
            return new Steering(List.of(), still, still);
        }
        List<PricedPlan> menu = new ArrayList<>();
        for (Policy policy : policies) {
            double gain = policy.rates().weighted(policy.weight());
            menu.add(new PricedPlan(
                    plan(channel, policy), price(policy.weight() / gain), price((1 - policy.weight()) / gain)));
        }
        Policy unused = policies.get(0);
        return new Steering(
                menu,
                plan(channel, route.alone(Side.A).orElse(unused)),
                plan(channel, route.alone(Side.B).orElse(unused)));
    }

    private static long price(double roundsPerBit) {
        return Math.round(roundsPerBit * PricedPlan.ONE_ROUND);
    }

    static Plan plan(Channel channel, Policy policy) {
        return Plan.of(
                channel,
                state -> new Split(
                        quantised(policy.probabilities(state, Side.A)),
                        quantised(policy.probabilities(state, Side.B))));
    }

    /** 24 bits lose less than 10^-7 bit a round, and are coarse enough that equal chances get equal weights. */
    private static Weights quantised(double[] probabilities) {
        int[] weights = new int[probabilities.length];
        for (int move = 0; move < weights.length; move++) {
            weights[move] = (int) Math.round(probabilities[move] * (1 << 24));
        }
        return Weights.of(weights);
    }
}
