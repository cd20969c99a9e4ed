/**
 * Games on one to three heaps of stones. A {@link dev.deuce.core.game.heaps.HeapGame} holds the rules, built in Java or
 * parsed from text. Solving it from one start gives a {@link dev.deuce.core.game.heaps.Position}; a
 * {@link dev.deuce.core.game.heaps.Survey} solves it for all values of the parameters S and K and answers questions about
 * them. A game that is too large to solve whole is searched to a horizon, a number of plies within which it is exact.
 */
@NullMarked
package dev.deuce.core.game.heaps;

import org.jspecify.annotations.NullMarked;
