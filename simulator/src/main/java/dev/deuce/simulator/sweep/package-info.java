/** Runs a grid of comparisons into a folder, and continues wherever an earlier run stopped. */
@NullMarked
package dev.deuce.simulator.sweep;

import org.jspecify.annotations.NullMarked;
