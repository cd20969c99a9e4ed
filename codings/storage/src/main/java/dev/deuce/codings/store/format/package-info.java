/** Writes and reads blocks of format 2, as {@code docs/stored-format.md} specifies them. It is not API. */
@NullMarked
package dev.deuce.codings.store.format;

import org.jspecify.annotations.NullMarked;
