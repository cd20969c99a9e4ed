/**
 * A channel as a graph: its strongly connected components, and in each state the maximal rectangles of allowed pairs.
 * Both sides move at once, so a protocol can use only a rectangle in a round, and in the long run only one component.
 * This package is not API.
 */
@NullMarked
package dev.deuce.core.limits.graph;

import org.jspecify.annotations.NullMarked;
