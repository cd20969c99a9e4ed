/** Bit strings, and the interfaces through which a coding plugs in. */
@NullMarked
package dev.deuce.core.coding;

import org.jspecify.annotations.NullMarked;
