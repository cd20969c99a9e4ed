/**
 * The coding {@code resilient}, which keeps the channel's rules under any noise and corrects the errors. It searches
 * the channel for blind codes, of blocks or of constraints, and protects the shorter with an LDPC code. {@link
 * dev.deuce.codings.resilient.Resilient} hands out the blocks and that code, so that either can be joined with one of your own.
 */
@NullMarked
package dev.deuce.codings.resilient;

import org.jspecify.annotations.NullMarked;
