/** What no coding can beat on a channel. {@code docs/proofs.md} proves the bounds. */
@NullMarked
package dev.deuce.core.limits;

import org.jspecify.annotations.NullMarked;
