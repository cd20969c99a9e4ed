/** Reads blocks of format 1, which Deuce 0.2 wrote. It is not API. */
@NullMarked
package dev.deuce.codings.store.format1;

import org.jspecify.annotations.NullMarked;
