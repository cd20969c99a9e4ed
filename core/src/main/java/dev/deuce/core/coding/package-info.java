/**
 * The interfaces that every coding implements. A {@link dev.deuce.core.coding.Coding} is prepared for a channel and
 * two lengths, which gives a {@link dev.deuce.core.coding.Protocol}; that makes one {@link
 * dev.deuce.core.coding.Player} for each side of an exchange. Players do no input or output, so any transport can
 * carry their moves.
 */
@NullMarked
package dev.deuce.core.coding;

import org.jspecify.annotations.NullMarked;
