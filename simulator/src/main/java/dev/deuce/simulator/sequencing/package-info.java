/** Simulates the sequencing of a pool of strands. */
@NullMarked
package dev.deuce.simulator.sequencing;

import org.jspecify.annotations.NullMarked;
