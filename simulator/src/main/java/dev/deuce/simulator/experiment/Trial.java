package dev.deuce.simulator.experiment;

import dev.deuce.codings.Whitening;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.match.Disturbance;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;

/**
 * What one exchange starts from.
 *
 * @param a A's message
 * @param b B's message
 * @param whitening what to put around the protocol
 * @param disturbance what to give to {@link Referee#withNoise}
 */
public record Trial(Bits a, Bits b, Whitening whitening, Disturbance disturbance) {
    /** Plays the exchange with this whitening around a protocol that has none, and with this noise. */
    public Outcome play(Referee referee, Protocol protocol) {
        return referee.withNoise(disturbance).play(whitening.around(protocol), a, b);
    }
}
