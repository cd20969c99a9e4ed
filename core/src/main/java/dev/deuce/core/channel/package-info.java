/**
 * Channels: finite automata that say which pairs of simultaneous moves are allowed, and where they lead. {@link
 * dev.deuce.core.channel.Channels} has the built-in ones, and {@link dev.deuce.core.channel.Channel#builder} makes any
 * other. A pair from which play cannot go on for ever counts as forbidden, so every allowed pair is safe.
 * {@link dev.deuce.core.channel.Noise} changes what a side hears of its peer's moves.
 */
@NullMarked
package dev.deuce.core.channel;

import org.jspecify.annotations.NullMarked;
