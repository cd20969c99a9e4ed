/**
 * The commands for the contest's protocol: {@code play} speaks it, {@code judge} referees two programs that do, and
 * {@code export} prints such a program.
 */
@NullMarked
package dev.deuce.simulator.cli.contest;

import org.jspecify.annotations.NullMarked;
