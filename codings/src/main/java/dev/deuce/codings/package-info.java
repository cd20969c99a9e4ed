/** The catalogue of codings, and whitening. */
@NullMarked
package dev.deuce.codings;

import org.jspecify.annotations.NullMarked;
