package dev.deuce.simulator.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.limits.solver.PublicLimits;
import dev.deuce.core.limits.solver.ShannonBounds;
import dev.deuce.simulator.results.summary.LimitsSummary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A capacity region as it is drawn.
 *
 * @param border achievable pairs of rates, from B sending alone to A sending alone
 * @param convex whether the lines between them are known to be achievable
 * @param sumBound what the sum of both rates cannot exceed
 * @param innerSum the greatest sum within the inner bound, if the channel hides moves and it is known
 * @param outer the border of Shannon's outer region, if the channel hides moves
 * @param alone the rate of each side while it alone sends, if the channel hides moves and they are known
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Region(
        List<List<Double>> border,
        boolean convex,
        double sumBound,
        @Nullable Double innerSum,
        @Nullable List<List<Double>> outer,
        @Nullable List<Double> alone) {
    static Region of(Channel channel) {
        if (channel.hidesMoves()) {
            ShannonBounds bounds = ShannonBounds.of(channel);
            List<List<Double>> inner = LimitsSummary.pairs(bounds.region());
            return new Region(
                    inner,
                    !inner.isEmpty(),
                    bounds.capacity().upperBound(),
                    inner.isEmpty() ? null : bounds.capacity().achieved(),
                    LimitsSummary.pairs(bounds.outerRegion()),
                    bounds.alone().map(LimitsSummary::pair).orElse(null));
        }
        PublicLimits limits = PublicLimits.within(channel, PublicLimits.DEFAULT_BUDGET);
        List<List<Double>> border = LimitsSummary.pairs(limits.region());
        return new Region(border, limits.regionIsConvex(), limits.capacity().upperBound(), null, null, null);
    }
}
