package dev.deuce.codings.resilient;

import dev.deuce.core.coding.Protocol;

/**
 * A choice of inner codes for a channel, two lengths and a noise. The <em>protection</em> is a factor on the parity digits: with 1
 * an exchange should fail less than once in 1000.
 */
interface Scheme {
    /** Returns the rounds of the protocol, which grow with the protection, or infinity if the noise is too strong. */
    double rounds(double protection);

    Protocol build(double protection);
}
