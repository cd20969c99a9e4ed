/**
 * The interval coder that all codings share. It is not API.
 *
 * <p>A message of {@code n} bits is one of {@code 2^n} candidates, which form an interval of integers. Each step cuts
 * that interval into parts by a {@link dev.deuce.codings.interval.Partition}. The {@link
 * dev.deuce.codings.interval.Sender} emits the symbol whose part holds the message, the {@link
 * dev.deuce.codings.interval.Receiver} keeps that same part, and both stop when one candidate is left. This is
 * arithmetic coding (Rissanen and Pasco, 1976) run backwards: the sender turns uniform bits into symbols of given
 * frequencies, as a decompressor would. A step takes constant amortised time, and all arithmetic is in integers.
 *
 * <p>{@link dev.deuce.codings.interval.TableSender} and {@link dev.deuce.codings.interval.TableReceiver} take many such
 * steps at once, where an automaton chooses the partitions.
 */
@NullMarked
package dev.deuce.codings.interval;

import org.jspecify.annotations.NullMarked;
