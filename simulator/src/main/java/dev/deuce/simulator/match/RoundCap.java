package dev.deuce.simulator.match;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.Route;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The most rounds that a referee allows. */
@FunctionalInterface
interface RoundCap {
    long of(Lengths lengths);

    /** A number that is not above the cap and is quick to get. */
    default long atLeast(Lengths lengths) {
        return of(lengths);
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
            public long of(Lengths lengths) {
                return known.computeIfAbsent(lengths, key -> Math.max(atLeast(key), needed(channel, key)));
            }
        };
    }

    private static long needed(Channel channel, Lengths lengths) {
        try {
            return (long) (2 * Route.best(channel, lengths).rounds())
                    + 10L * channel.states().size();
        } catch (DeclinedException noCodingWould) {
            return 0;
        }
    }
}
