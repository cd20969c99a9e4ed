/**
 * The coding {@code resilient}, which keeps the channel's rules under any noise and corrects the errors. It searches
 * the channel for a blind inner code, and puts an LDPC code around it. {@link dev.deuce.codings.resilient.Resilient}
 * hands out both parts, so that either can be joined with one of your own.
 */
@NullMarked
package dev.deuce.codings.resilient;

import org.jspecify.annotations.NullMarked;
