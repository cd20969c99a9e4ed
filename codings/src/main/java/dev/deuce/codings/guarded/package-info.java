/** The coding with a guarantee for every input. */
@NullMarked
package dev.deuce.codings.guarded;

import org.jspecify.annotations.NullMarked;
