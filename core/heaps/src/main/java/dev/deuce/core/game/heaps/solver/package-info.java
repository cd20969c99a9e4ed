/** Turns the rules of a heap game into a graph of numbered positions, and solves it within limits. */
@NullMarked
package dev.deuce.core.game.heaps.solver;

import org.jspecify.annotations.NullMarked;
