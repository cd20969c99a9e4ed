/**
 * Bounds that hold for the slowest input and not only on average. Both come from recurrences over the number of
 * rounds: a quick one on the product of the two numbers of candidates, and an exact one for tiny sizes. This package
 * is not API.
 */
@NullMarked
package dev.deuce.core.limits.worstcase;

import org.jspecify.annotations.NullMarked;
