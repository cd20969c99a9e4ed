package dev.deuce.simulator.report;

import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * What a sweep asked of each cell.
 *
 * @param precision the half-width of the mean's interval, in rounds
 * @param minFailures the number of failed trials
 */
record Goals(OptionalDouble precision, OptionalLong minFailures) {
    static final Goals NONE = new Goals(OptionalDouble.empty(), OptionalLong.empty());
}
