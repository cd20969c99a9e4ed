/** The refusals that all modules share for channels that hide moves. It is not API. */
@NullMarked
package dev.deuce.core.internal.transcript;

import org.jspecify.annotations.NullMarked;
