/**
 * The outer code of {@code resilient}: a low-density parity-check code over GF(p). A message and a 32-bit check on it are
 * cut into frames. Each frame is written in base p and gets the parity digits of a repeat-accumulate code, whose size
 * and column weights follow from the channel. The decoder tries the cheap methods first: the likeliest digits as they
 * are, belief propagation on the doubtful digits, belief propagation on all, and ordered statistics.
 *
 * <p>Whatever decides a digit is computed in integers or through {@link java.lang.StrictMath}.
 */
@NullMarked
package dev.deuce.codings.resilient.ldpc;

import org.jspecify.annotations.NullMarked;
