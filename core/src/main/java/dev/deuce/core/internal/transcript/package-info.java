/** What all modules share about protocols: preparing one, its fingerprint, and the refusals for hidden moves. It is not API. */
@NullMarked
package dev.deuce.core.internal.transcript;

import org.jspecify.annotations.NullMarked;
