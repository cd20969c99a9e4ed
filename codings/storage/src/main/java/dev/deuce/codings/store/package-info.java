/**
 * Stores a file as symbols that keep a constraint, and restores it from those alone.
 *
 * <p>{@link dev.deuce.codings.store.StorageCode} cuts the interval of the file's bits in proportion to the Perron
 * weights of the next states. That gives all sequences of one length nearly the same share, so each symbol carries the
 * capacity whatever the data. A file becomes one sequence, or blocks of equal length that may come back in any order and
 * are protected by a Reed-Solomon code. {@code docs/stored-format.md} specifies every bit.
 */
@NullMarked
package dev.deuce.codings.store;

import org.jspecify.annotations.NullMarked;
