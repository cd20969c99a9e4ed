/** Plays trees in batches, and delivers their posts by nested exchanges. */
@NullMarked
package dev.deuce.codings.subdivision.play;

import org.jspecify.annotations.NullMarked;
