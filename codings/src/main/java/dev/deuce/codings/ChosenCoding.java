package dev.deuce.codings;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Noise;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.core.internal.transcript.Fingerprint;
import dev.deuce.core.internal.transcript.Protocols;
import dev.deuce.core.spec.Spec;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A coding as a user chose it: with its parameters, which enter its name and fingerprints, and its whitening. */
record ChosenCoding(Spec spec, Coding coding, Whitening whitening) implements Coding {
    @Override
    public String name() {
        return spec.toString();
    }

    @Override
    public String description() {
        return coding.description();
    }

    @Override
    public Coding forNoise(Noise noise) {
        return new ChosenCoding(spec, coding.forNoise(noise), whitening);
    }

    @Override
    public boolean takesHiddenMoves() {
        return coding.takesHiddenMoves();
    }

    @Override
    public boolean takesSignals() {
        return coding.takesSignals();
    }

    @Override
    public Protocol prepare(Channel channel, Lengths lengths) {
        Protocol protocol = Protocols.prepare(coding, channel, lengths);
        return whitening.around(spec.parameters().isEmpty() ? protocol : new Labelled(protocol, name()));
    }

    private record Labelled(Protocol protocol, String label) implements Protocol {
        @Override
        public Player player(Side side, Bits message) {
            return protocol.player(side, message);
        }

        @Override
        public String fingerprint() {
            return Fingerprint.of(List.of(protocol.fingerprint(), label));
        }

        @Override
        public OptionalLong guarantee() {
            return protocol.guarantee();
        }

        @Override
        public List<String> notes() {
            return protocol.notes();
        }

        @Override
        public Optional<Walk> walk() {
            return protocol.walk();
        }
    }
}
