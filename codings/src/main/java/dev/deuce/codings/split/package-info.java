/**
 * The easy way to write a coding. Each side's message is one of a set of candidates, and both sides know how many are
 * left. A {@link dev.deuce.codings.split.SplitRule} says how to divide them among the moves; each side plays the move
 * whose part holds its message; the engine does the arithmetic, in integers and in constant time a round.
 */
@NullMarked
package dev.deuce.codings.split;

import org.jspecify.annotations.NullMarked;
