package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Noise;
import dev.deuce.simulator.internal.NoiseDescription;

/**
 * What became of the messages under noise. None of it fails a coding. Most of the suite's inputs are short, so the counts
 * estimate no failure rate at any one length.
 *
 * @param noise the noise
 * @param exchanges the exchanges in which a move was misheard
 * @param wrongMessages those of them in which a side handed over a wrong message
 * @param undecoded those in which none did, but a side said at the end that it could not decode
 * @since 0.2
 */
public record NoiseSummary(Noise noise, long exchanges, long wrongMessages, long undecoded) {
    /** Returns one line for people to read. */
    @Override
    public String toString() {
        String heading = "under noise " + NoiseDescription.of(noise) + ", ";
        return exchanges == 0
                ? heading + "no move was misheard, so nothing was tested"
                : heading + "of " + exchanges + " exchanges with a misheard move " + wrongMessages
                        + " delivered a wrong message and " + undecoded + " could not be decoded; neither is a failure";
    }
}
