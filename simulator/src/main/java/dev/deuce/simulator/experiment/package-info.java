/** Reproducible trials of codings, and their statistics. Start at {@link dev.deuce.simulator.experiment.Comparison}. */
@NullMarked
package dev.deuce.simulator.experiment;

import org.jspecify.annotations.NullMarked;
