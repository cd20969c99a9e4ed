/**
 * Algorithms on deterministic automata of millions of states. It is not API.
 *
 * <p>An automaton is one flat array of next states, {@link dev.deuce.core.automaton.Transitions}. Every state accepts,
 * so a word is refused only by a forbidden entry. The package builds such tables, intersects and minimises them, and
 * finds how fast the number of their words grows.
 */
@NullMarked
package dev.deuce.core.automaton;

import org.jspecify.annotations.NullMarked;
