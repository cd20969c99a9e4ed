/** Splits a typed rule into tokens, and points at a mistake in it. The parsers stand beside the types that they make. */
@NullMarked
package dev.deuce.core.game.heaps.notation;

import org.jspecify.annotations.NullMarked;
