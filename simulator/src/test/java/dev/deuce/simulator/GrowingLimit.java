package dev.deuce.simulator;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.function.Predicate;

/**
 * Tests of a timeout need a short limit to be quick, but on a slow machine sound code may outlast it before the endless
 * part is reached. So they are repeated with a longer limit until it is.
 */
public final class GrowingLimit {
    private static final Duration FIRST = Duration.ofMillis(250);
    private static final Duration LAST = Duration.ofMinutes(1);

    /** A run under a time limit. */
    @FunctionalInterface
    public interface Attempt<T> {
        T run(Duration limit) throws Exception;
    }

    private GrowingLimit() {}

    /** Returns the first result in which the endless part was reached, or else the one under the longest limit. */
    public static <T> T until(Attempt<T> attempt, Predicate<T> reached) {
        for (Duration limit = FIRST; ; limit = limit.multipliedBy(4)) {
            T result;
            try {
                result = attempt.run(limit);
            } catch (Exception e) {
                throw new AssertionError("the run under a limit of " + limit + " threw", e);
            }
            if (reached.test(result) || limit.compareTo(LAST) > 0) {
                return result;
            }
        }
    }

    /** Writes a limit as options take it and messages show it. */
    public static String seconds(Duration limit) {
        return BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString();
    }
}
