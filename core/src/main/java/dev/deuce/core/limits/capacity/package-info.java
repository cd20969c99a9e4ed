/**
 * The capacity region of a channel, as a Markov decision problem whose reward is the entropy of the moves. Policy
 * iteration finds the best splits for a weighted sum of the two rates, and a certificate then verifies an upper bound
 * that does not depend on that search. This package is not API.
 */
@NullMarked
package dev.deuce.core.limits.capacity;

import org.jspecify.annotations.NullMarked;
