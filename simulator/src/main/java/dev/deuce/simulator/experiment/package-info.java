/**
 * Reproducible trials of codings, and their statistics. {@link dev.deuce.simulator.experiment.Settings} derive the
 * messages, key and noise of a trial from a seed and its number, so any trial can be repeated alone. A {@link
 * dev.deuce.simulator.experiment.Comparison} plays the same trials with several codings, and counts the outcomes of
 * each in a {@link dev.deuce.simulator.experiment.Tally}, from which means, rates and their intervals follow.
 */
@NullMarked
package dev.deuce.simulator.experiment;

import org.jspecify.annotations.NullMarked;
