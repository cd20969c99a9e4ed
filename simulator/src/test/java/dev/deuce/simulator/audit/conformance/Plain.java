package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.Fingerprint;
import java.util.Locale;

/**
 * A correct coding for the standard channel with no help from the engine, and with hooks by which tests break it. At a
 * level score each side plays its next bit as move 0 or 1; a lead is undone in the next round.
 */
public class Plain implements Coding {
    @Override
    public String name() {
        return getClass().getSimpleName().toLowerCase(Locale.ROOT);
    }

    @Override
    public Protocol prepare(Channel channel, Lengths lengths) {
        return new Prepared(channel, lengths);
    }

    Player player(Prepared protocol, Side side, Bits message) {
        return new Sender(protocol, side, message);
    }

    class Prepared implements Protocol {
        final Channel channel;
        final Lengths lengths;

        Prepared(Channel channel, Lengths lengths) {
            this.channel = channel;
            this.lengths = lengths;
        }

        @Override
        public Player player(Side side, Bits message) {
            return Plain.this.player(this, side, message);
        }

        @Override
        public String fingerprint() {
            return Fingerprint.of(channel, lengths, name());
        }
    }

    static class Sender implements Player {
        final Side side;
        final Bits message;
        final Lengths lengths;
        final StringBuilder heard = new StringBuilder();
        private int lastOwn;
        private int lastHeard;

        Sender(Prepared protocol, Side side, Bits message) {
            this.side = side;
            this.message = message;
            lengths = protocol.lengths;
        }

        boolean level() {
            return lastOwn == lastHeard;
        }

        boolean bit(int index) {
            return message.get(index);
        }

        @Override
        public int move() {
            return level() ? nextBit() : lastHeard;
        }

        @Override
        public void observe(int peerMove) {
            if (level()) {
                lastOwn = nextBit();
                lastHeard = peerMove;
                heard.append(peerMove);
            } else {
                lastOwn = lastHeard;
            }
        }

        @Override
        public boolean done() {
            return heard.length() >= Math.max(lengths.a(), lengths.b());
        }

        @Override
        public Bits received() {
            return Bits.parse(heard.substring(0, lengths.sentBy(side.peer())));
        }

        private int nextBit() {
            return heard.length() < message.length() && bit(heard.length()) ? 1 : 0;
        }
    }
}
