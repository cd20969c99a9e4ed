package dev.deuce.simulator.sweep;

import dev.deuce.simulator.experiment.Statistics;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.internal.SweepIndex;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * When a cell has had enough trials: a sequential rule for a confidence interval of fixed width, after Chow and Robbins
 * (1965). It looks at the first {@code n} trials for a fixed geometric series of {@code n}, so the answer depends
 * neither on the threads nor on where a run was killed, and the looks are logarithmic in number.
 *
 * @param most the number of trials, or with a precision their cap
 * @param precision the wanted half-width of the mean's 95% interval, in rounds
 */
record StoppingRule(long most, OptionalDouble precision) {
    static final long DEFAULT_CAP = 1_000_000;

    private static final long FIRST_LOOK = 100;

    /** Returns the first number of trials above {@code done} at which {@link #enough} can be true. */
    long nextLook(long done) {
        long look = precision.isPresent() ? FIRST_LOOK : most;
        while (look <= done && look < most) {
            look += look / 4;
        }
        return Math.min(look, most);
    }

    boolean enough(Tally tally) {
        long trials = tally.trials();
        return trials >= most || (nextLook(trials - 1) == trials && precise(tally));
    }

    boolean precise(Tally tally) {
        return shortfall(tally).filter(factor -> factor <= 1).isPresent();
    }

    /** Estimates the trials that a cell will have in the end. Too few trials to tell count as the next look. */
    double expected(Tally tally) {
        double needed = shortfall(tally)
                .map(factor -> factor * factor * (double) tally.trials())
                .orElse(0.0);
        return Math.min((double) most, Math.max(needed, (double) nextLook(tally.trials())));
    }

    /** The half-width so far, as a multiple of the wanted one. */
    private Optional<Double> shortfall(Tally tally) {
        if (precision.isEmpty() || tally.trials() - tally.failures() < SweepIndex.FEWEST_SUCCESSES) {
            return Optional.empty();
        }
        return tally.statistics().flatMap(Statistics::spread).map(spread -> spread.margin() / precision.getAsDouble());
    }
}
