/** Finds the strand that explains some reads best. It is not API. */
@NullMarked
package dev.deuce.codings.store.search;

import org.jspecify.annotations.NullMarked;
