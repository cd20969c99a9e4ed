/**
 * A grid of comparisons that survives being killed. Each cell of the grid is one coding in one setting, and is saved
 * in a file named after a digest of all that decides its results. A {@link dev.deuce.simulator.sweep.Sweep} runs only
 * the trials that its folder lacks, so a grid can be resumed or enlarged, and a changed channel or plug-in gets new
 * cells.
 */
@NullMarked
package dev.deuce.simulator.sweep;

import org.jspecify.annotations.NullMarked;
