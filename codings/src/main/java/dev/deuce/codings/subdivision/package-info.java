/**
 * A zero-error coding for channels that hide moves, after Schalkwijk (1982, 1983). It is not API.
 *
 * <p>A pair of messages is a point of the unit square. Each side cuts its interval into a few weighted atoms, and a tree
 * says what each atom plays until both sides know a rectangle that holds the point; then they start again inside it. A
 * tree has rounds, and may have posts: bits that are collected from many plays and delivered together, at a cost only where
 * the peer did not know them.
 *
 * <p>The package {@code search} finds the trees, and {@code play} plays them.
 */
@NullMarked
package dev.deuce.codings.subdivision;

import org.jspecify.annotations.NullMarked;
