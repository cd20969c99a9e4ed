/**
 * Constraints on sequences of symbols, such as those of DNA storage and line codes.
 *
 * <p>A {@link dev.deuce.core.constraint.Constraint} is an alphabet and some {@link dev.deuce.core.constraint.Rule}s. A
 * {@link dev.deuce.core.constraint.Validator} checks a sequence against those rules directly. The
 * {@link dev.deuce.core.constraint.Automaton} is the smallest one
 * that allows the sequences which keep the rules and can go on for ever; the capacity and the codes are derived from
 * that.
 */
@NullMarked
package dev.deuce.core.constraint;

import org.jspecify.annotations.NullMarked;
