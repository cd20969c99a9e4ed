/**
 * Blind codes with memory, by reverse concatenation (Bliss, 1981). It is not API.
 *
 * <p>Each side keeps a constraint of its own, and any sequence of A's is safe against any of B's. The interval coder writes a
 * message at that constraint's capacity. One wrong move would garble all that follows, so the parity protects the moves, and not the
 * message. It is sent by blocks, which limit the harm of an error, and it goes first: the constraints then need not return
 * to a known state, and the receiver decodes each frame as it ends.
 */
@NullMarked
package dev.deuce.codings.resilient.reverse;

import org.jspecify.annotations.NullMarked;
