package dev.deuce.simulator.sweep;

import dev.deuce.simulator.experiment.Statistics;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.results.saved.SweepIndex;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * When a cell has had enough trials: at a cap, or once it meets all the goals that are set. A precision makes this the
 * sequential rule for a confidence interval of fixed width of Chow and Robbins (1965), and a number of failures makes it
 * inverse binomial sampling. It looks at the first {@code n} trials for a fixed geometric series of {@code n}, so the
 * answer depends neither on the threads nor on where a run was killed, and the looks are logarithmic in number.
 *
 * @param most the number of trials, or with a goal their cap
 * @param precision the wanted half-width of the mean's 95% interval, in rounds
 * @param minFailures the wanted number of failed trials
 */
record StoppingRule(long most, OptionalDouble precision, OptionalLong minFailures) {
    static final long DEFAULT_CAP = 1_000_000;

    private static final long FIRST_LOOK_AT_PRECISION = 100;

    /** Tells whether a cell may stop before the cap. */
    boolean sequential() {
        return precision.isPresent() || minFailures.isPresent();
    }

    /** Returns the first number of trials above {@code done} at which {@link #enough} can be true. */
    long nextLook(long done) {
        long look = precision.isPresent() ? FIRST_LOOK_AT_PRECISION : minFailures.orElse(most);
        while (look <= done && look < most) {
            look += Math.max(1, look / 4);
        }
        return Math.min(look, most);
    }

    boolean enough(Tally tally) {
        long trials = tally.trials();
        boolean atLook = trials > 0 && nextLook(trials - 1) == trials;
        return trials >= most || (atLook && hasFailures(tally) && (precision.isEmpty() || precise(tally)));
    }

    boolean precise(Tally tally) {
        return shortfall(tally).filter(factor -> factor <= 1).isPresent();
    }

    boolean hasFailures(Tally tally) {
        return tally.failures() >= minFailures.orElse(0);
    }

    /** Estimates the trials that a cell will have in the end. Too few trials to tell count as the next look. */
    double expected(Tally tally) {
        double forPrecision = shortfall(tally).map(factor -> factor * factor).orElse(0.0);
        double forFailures = (double) minFailures.orElse(0) / (double) Math.max(1, tally.failures());
        double needed = Math.max(forPrecision, forFailures) * (double) tally.trials();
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
