/**
 * The one runner of trials, for comparisons and sweeps. A trial is a function of its number. Any thread may play it,
 * but results are counted in the order of the numbers, so what has been counted is always the first so many trials,
 * whatever the threads did. That makes snapshots, stopping rules and resumption reproducible.
 */
@NullMarked
package dev.deuce.simulator.experiment.trials;

import org.jspecify.annotations.NullMarked;
