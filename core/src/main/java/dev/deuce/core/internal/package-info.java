/** Plumbing that the modules share. It is not API. */
@NullMarked
package dev.deuce.core.internal;

import org.jspecify.annotations.NullMarked;
