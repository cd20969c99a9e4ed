/**
 * The coding {@code guarded}, which has a guarantee for every input. It plays as {@code arithmetic} while it is ahead
 * of a deadline, and otherwise by a rule that is made for the worst case. The proof is in docs/proofs.md.
 */
@NullMarked
package dev.deuce.codings.guarded;

import org.jspecify.annotations.NullMarked;
