/**
 * One exchange, checked. The {@link dev.deuce.simulator.match.Referee} plays two players against each other, with or
 * without noise, and turns whatever they do wrong into an {@link dev.deuce.simulator.match.Outcome}. It cannot help a
 * player that never returns: for that, the {@link dev.deuce.simulator.plugin.guard.Watchdog} gives each call into a coding a
 * deadline.
 */
@NullMarked
package dev.deuce.simulator.match;

import org.jspecify.annotations.NullMarked;
