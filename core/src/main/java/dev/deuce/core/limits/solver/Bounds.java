package dev.deuce.core.limits.solver;

import dev.deuce.core.channel.Capacity;
import dev.deuce.core.channel.Rates;
import dev.deuce.core.coding.Lengths;
import java.util.List;
import java.util.OptionalLong;

/** What the solvers for public and for hidden moves both answer. */
public interface Bounds {
    Capacity capacity();

    List<Rates> region();

    double meanRounds(Lengths lengths);

    /** Returns a bound on the worst case that is better than that on the mean, where one is known. */
    default OptionalLong worstCaseRounds(Lengths lengths) {
        return OptionalLong.empty();
    }
}
