/** A tree of moves on the unit square, its rates, and the frontier of the best trees. */
@NullMarked
package dev.deuce.codings.subdivision.tree;

import org.jspecify.annotations.NullMarked;
