package dev.deuce.core.limits;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Lengths;
import java.util.OptionalDouble;

/** The lower bound on the mean number of rounds of every correct protocol, for uniform and independent messages. */
public final class MeanBound {
    private MeanBound() {}

    /** Returns the bound, or nothing where none is known: it is known for the standard channel. */
    public static OptionalDouble rounds(Channel channel, Lengths lengths) {
        if (!channel.hasRulesOf(Channels.rps())) {
            return OptionalDouble.empty();
        }
        // The root of L (L - 1)^(2/3) = 9; the iteration contracts.
        double growth = 4;
        for (int i = 0; i < 500; i++) {
            growth = 9 / StrictMath.pow(growth - 1, 2.0 / 3);
        }
        return OptionalDouble.of(Math.max(0, (lengths.total() - log2(growth - 1)) / log2(growth)));
    }

    private static double log2(double x) {
        return StrictMath.log(x) / StrictMath.log(2);
    }
}
