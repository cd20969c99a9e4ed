/**
 * The coding {@code arithmetic}, which reaches the capacity of any channel. It takes the optimal policies from the
 * solver in {@code core}, rounds them once to integer weights, and chooses among them during play so that both sides
 * finish together.
 */
@NullMarked
package dev.deuce.codings.arithmetic;

import org.jspecify.annotations.NullMarked;
