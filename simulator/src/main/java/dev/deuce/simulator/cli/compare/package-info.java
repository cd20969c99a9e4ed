/**
 * The commands that measure codings over many trials: {@code compare} for one setting, {@code sweep} for a grid of
 * them, and {@code report} for the charts of either.
 */
@NullMarked
package dev.deuce.simulator.cli.compare;

import org.jspecify.annotations.NullMarked;
