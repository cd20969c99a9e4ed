/**
 * The {@code limits} command, which shows what no coding can beat on a channel, and the splits that reach it, and
 * {@code strategy}, which shows the trees found for a channel that hides moves.
 */
@NullMarked
package dev.deuce.simulator.cli.limits;

import org.jspecify.annotations.NullMarked;
