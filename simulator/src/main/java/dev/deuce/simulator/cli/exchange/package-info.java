/**
 * The {@code exchange} command, which plays a single match. Its views print each round as it is played, so a trace of
 * any length needs no memory.
 */
@NullMarked
package dev.deuce.simulator.cli.exchange;

import org.jspecify.annotations.NullMarked;
