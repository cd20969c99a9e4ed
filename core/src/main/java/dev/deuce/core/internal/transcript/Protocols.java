package dev.deuce.core.internal.transcript;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;

/** Prepares a coding for what its players will hear, in the same way for every command. */
public final class Protocols {
    private Protocols() {}

    /** Prepares a coding, unless the channel hides moves and the coding has not opted in. */
    public static Protocol prepare(Coding coding, Channel channel, Lengths lengths) {
        if (channel.hidesMoves() && !coding.takesHiddenMoves()) {
            PublicMoves.requireForCoding(channel);
        }
        return coding.prepare(channel, lengths);
    }

    /** Prepares a coding that is first told of the noise, if there is any. */
    public static Protocol prepare(Coding coding, Channel channel, Lengths lengths, Noise noise) {
        if (noise instanceof NoiseModel model
                && noise.present()
                && !model.signals().isEmpty()
                && !coding.takesSignals()) {
            throw new DeclinedException("it hears only moves, and the noise " + noise + " has the signal '"
                    + model.signals().get(0) + "'; resilient takes signals");
        }
        return prepare(noise.present() ? coding.forNoise(noise) : coding, channel, lengths);
    }
}
