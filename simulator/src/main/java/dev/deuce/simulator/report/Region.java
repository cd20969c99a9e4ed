package dev.deuce.simulator.report;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.limits.Limits;
import java.util.List;

/**
 * A capacity region as it is drawn.
 *
 * @param border achievable pairs of rates, from B sending alone to A sending alone
 * @param convex whether the lines between them are known to be achievable
 * @param sumBound what the sum of both rates cannot exceed
 */
record Region(List<List<Double>> border, boolean convex, double sumBound) {
    static Region of(Channel channel) {
        Limits limits = Limits.within(channel, Limits.DEFAULT_BUDGET);
        List<List<Double>> border = limits.region().stream()
                .map(rates -> List.of(rates.a(), rates.b()))
                .toList();
        return new Region(border, limits.regionIsConvex(), limits.capacity().upperBound());
    }
}
