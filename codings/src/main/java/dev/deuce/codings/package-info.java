/**
 * The catalogue of codings, and whitening. {@link dev.deuce.codings.Codings} finds a coding by its name among the
 * built-in ones and those on the class path. {@link dev.deuce.codings.Whitening} XORs each message with a keyed
 * stream, so that plain data takes as many rounds as random data.
 */
@NullMarked
package dev.deuce.codings;

import org.jspecify.annotations.NullMarked;
