/** Saved comparisons as one HTML file with charts, which needs no network. */
@NullMarked
package dev.deuce.simulator.report;

import org.jspecify.annotations.NullMarked;
