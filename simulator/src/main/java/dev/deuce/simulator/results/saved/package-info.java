/**
 * What saved results record beside their figures: the version, the noise, a sweep's index, and commands that repeat a run.
 */
@NullMarked
package dev.deuce.simulator.results.saved;

import org.jspecify.annotations.NullMarked;
