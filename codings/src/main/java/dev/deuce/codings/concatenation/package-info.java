/**
 * Codings for noisy channels, made of two codes. The inner one is a {@link dev.deuce.codings.concatenation.BlindCode}:
 * it turns digits into moves that are safe whatever either side hears. The {@link
 * dev.deuce.codings.concatenation.OuterCode} turns a message into those digits, and corrects the errors. {@link
 * dev.deuce.codings.concatenation.Concatenation} joins any two of them into a protocol.
 */
@NullMarked
package dev.deuce.codings.concatenation;

import org.jspecify.annotations.NullMarked;
