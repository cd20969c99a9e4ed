/** A solver for two-player games of perfect information. */
@NullMarked
package dev.deuce.core.game;

import org.jspecify.annotations.NullMarked;
