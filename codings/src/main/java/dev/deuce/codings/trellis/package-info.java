/**
 * What a receiver knows of an inner code's digits under a model of noise. It is not API. A {@link
 * dev.deuce.codings.trellis.Trellis} describes the code, {@link dev.deuce.codings.trellis.ForwardBackward} gives the chances of
 * its digits, and {@link dev.deuce.codings.trellis.Surprise} estimates by simulation how much doubt that leaves.
 *
 * <p>The estimates decide the length of a protocol, so they use fixed seeds and {@link java.lang.StrictMath}.
 */
@NullMarked
package dev.deuce.codings.trellis;

import org.jspecify.annotations.NullMarked;
