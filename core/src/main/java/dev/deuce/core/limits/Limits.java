package dev.deuce.core.limits;

import dev.deuce.core.channel.Capacity;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Rates;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.solver.Bounds;
import dev.deuce.core.limits.solver.PublicLimits;
import dev.deuce.core.limits.solver.ShannonBounds;
import java.util.List;

/**
 * What no coding can beat on a channel, whether it hides moves or not. It is not safe to share between threads. Every
 * method throws {@link DeclinedException} if the channel is too large, or a side that has bits to send has rate zero.
 */
public final class Limits {
    /** The budget for a limit that is only shown beside other results, in billions of steps: about ten seconds. */
    public static final double DEFAULT_BUDGET = PublicLimits.DEFAULT_BUDGET;

    private final Bounds solver;

    private Limits(Bounds solver) {
        this.solver = solver;
    }

    /** Returns the limits of a channel. */
    public static Limits of(Channel channel) {
        return within(channel, Double.POSITIVE_INFINITY);
    }

    /** Returns limits that give up after so many billion steps, on every machine alike. Built-in channels have no budget. */
    public static Limits within(Channel channel, double billions) {
        return new Limits(channel.hidesMoves() ? ShannonBounds.of(channel) : PublicLimits.within(channel, billions));
    }

    /** Returns two numbers between which the greatest sum of both rates lies. */
    public Capacity capacity() {
        return solver.capacity();
    }

    /** Returns achievable pairs of rates, from B sending alone to A sending alone; none if none is known. */
    public List<Rates> region() {
        return solver.region();
    }

    /** Returns a lower bound on the mean rounds of every correct protocol, for uniform and independent messages. */
    public double meanRounds(Lengths lengths) {
        return solver.meanRounds(lengths);
    }

    /** Returns a number of rounds that every correct protocol needs on some input. */
    public long worstCaseRounds(Lengths lengths) {
        return solver.worstCaseRounds(lengths).orElseGet(() -> (long) Math.ceil(meanRounds(lengths)));
    }
}
