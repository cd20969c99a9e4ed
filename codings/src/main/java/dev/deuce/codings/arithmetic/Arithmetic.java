package dev.deuce.codings.arithmetic;

import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Split;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.Weights;
import dev.deuce.codings.tables.PricedPlan;
import dev.deuce.codings.tables.TabulatedRule;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.Policy;
import dev.deuce.core.limits.Route;
import java.util.ArrayList;
import java.util.List;

/** Arithmetic coding with the splits that reach the channel's capacity, derived for the channel and the lengths. */
public final class Arithmetic implements SplitCoding {
    @Override
    public String name() {
        return "arithmetic";
    }

    @Override
    public String description() {
        return "arithmetic coding with the splits that reach the capacity of any channel";
    }

    @Override
    public TabulatedRule rule(Channel channel, Lengths lengths) {
        Route route = Route.best(channel, lengths);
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

    private static Plan plan(Channel channel, Policy policy) {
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
