package dev.deuce.simulator.match;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.solver.PublicLimits;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;

/** The most rounds that a referee allows. */
@FunctionalInterface
interface RoundCap {
    /** A guarantee raises the default cap by at most this factor, since a false one must not hold up a run for ever. */
    int MOST_RAISE = 100;

    /** Returns the cap for a protocol that states this guarantee or none. */
    long of(Lengths lengths, OptionalLong guarantee);

    /** A number that is not above the cap and is quick to get. */
    default long atLeast(Lengths lengths) {
        return of(lengths, OptionalLong.empty());
    }

    /** Returns the default cap. Solving the channel is slow, and is put off until a match reaches {@link #atLeast}. */
    static RoundCap suiting(Channel channel) {
        Map<Lengths, Long> known = new ConcurrentHashMap<>();
        return new RoundCap() {
            @Override
            public long atLeast(Lengths lengths) {
                return Math.max(20_000, 2 * lengths.total());
            }

            @Override
            public long of(Lengths lengths, OptionalLong guarantee) {
                long usual = known.computeIfAbsent(lengths, key -> Math.max(atLeast(key), needed(channel, key)));
                return Math.max(usual, Math.min(guarantee.orElse(0), MOST_RAISE * usual));
            }
        };
    }

    private static long needed(Channel channel, Lengths lengths) {
        if (channel.hidesMoves()) {
            // No rate is known to be achievable, so this allows two tours of the states for each bit.
            return 2 * lengths.total() * channel.states().size();
        }
        try {
            return (long) (2
                            * PublicLimits.within(channel, PublicLimits.DEFAULT_BUDGET)
                                    .route(lengths)
                                    .rounds())
                    + 10L * channel.states().size();
        } catch (DeclinedException noRouteKnown) {
            return 0;
        }
    }
}
