/**
 * A solver for two-player games of perfect information. A {@link dev.deuce.core.game.Game} lists the moves of a position,
 * and a {@link dev.deuce.core.game.Solution} tells for every reachable position who can force a win, and how soon. A ply
 * is one player's move.
 */
@NullMarked
package dev.deuce.core.game;

import org.jspecify.annotations.NullMarked;
