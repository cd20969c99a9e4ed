/**
 * Results as programs read them. A {@code SavedComparison} is
 * also read back, by every later version: it holds the counts, the settings and the rules of the channel, so it can be
 * drawn or repeated without the files that it ran on.
 */
@NullMarked
package dev.deuce.simulator.results;

import org.jspecify.annotations.NullMarked;
