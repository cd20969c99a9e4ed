package dev.deuce.codings.split;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.core.internal.transcript.Fingerprint;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;

/** A split rule bound to its channel and lengths. */
record SplitProtocol(String name, Channel channel, Lengths lengths, SplitRule rule) implements Protocol {
    private static final int PROBED_ROUNDS = 8192;

    @Override
    public Player player(Side side, Bits message) {
        if (message.length() != lengths.sentBy(side)) {
            throw new IllegalArgumentException("the protocol was prepared for " + lengths.sentBy(side)
                    + " bits from side " + side + ", but the message has " + message.length());
        }
        return new SplitPlayer(this, side, message);
    }

    /** Covers the splits along one fixed transcript, which tells most rules apart even if they share a name. */
    @Override
    public String fingerprint() {
        StringBuilder probe = new StringBuilder(name);
        SplitWalk walk = new SplitWalk(this);
        // The Javadoc of Random fixes its output.
        Random random = new Random(0);
        while (!walk.done() && walk.rounds() < PROBED_ROUNDS) {
            probe.append(walk.split());
            walk.advance(anyMove(walk, Side.A, random), anyMove(walk, Side.B, random));
        }
        return Fingerprint.of(channel, lengths, probe.toString());
    }

    private int anyMove(Walk walk, Side side, Random random) {
        int moves = channel.moves(side).size();
        int move = random.nextInt(moves);
        while (walk.share(side, move) == 0) {
            move = (move + 1) % moves;
        }
        return move;
    }

    @Override
    public OptionalLong guarantee() {
        return rule.guarantee();
    }

    @Override
    public Optional<Walk> walk() {
        return Optional.of(new SplitWalk(this));
    }
}
