/**
 * The algorithms that solve a game; not API. They see positions only as numbers and keep a few ints for each, so that
 * tens of millions fit in memory. Depth-first search is the cheaper one; retrograde analysis also handles cycles.
 */
@NullMarked
package dev.deuce.core.game.internal;

import org.jspecify.annotations.NullMarked;
