/**
 * The {@code limits} command, which shows what no coding can beat on a channel, and the splits that reach it.
 */
@NullMarked
package dev.deuce.simulator.cli.limits;

import org.jspecify.annotations.NullMarked;
