package dev.deuce.simulator.experiment;

import dev.deuce.codings.Whitening;
import dev.deuce.core.coding.Bits;

/**
 * What one exchange starts from.
 *
 * @param a A's message
 * @param b B's message
 * @param whitening what to put around the protocol
 */
public record Trial(Bits a, Bits b, Whitening whitening) {}
