package dev.deuce.codings;

import dev.deuce.codings.internal.UnwhiteningPlayer;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.core.internal.transcript.Fingerprint;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A protocol that runs on whitened messages, while its users see only the plain ones. */
record WhitenedProtocol(Protocol inner, Whitening whitening) implements Protocol {
    @Override
    public Player player(Side side, Bits message) {
        Player player = inner.player(side, whitening.apply(side, message));
        if (player instanceof UnwhiteningPlayer restoring) {
            restoring.restoreWith(received -> whitening.apply(side.peer(), received));
            return player;
        }
        return new WhitenedPlayer(player, side.peer(), whitening);
    }

    @Override
    public String fingerprint() {
        return Fingerprint.of(List.of(
                inner.fingerprint(), "splitmix64", Long.toString(whitening.key().orElseThrow())));
    }

    @Override
    public OptionalLong guarantee() {
        return inner.guarantee();
    }

    @Override
    public List<String> notes() {
        return inner.notes();
    }

    @Override
    public Optional<Walk> walk() {
        return inner.walk().map(walk -> new WhitenedWalk(walk, whitening));
    }

    private record WhitenedPlayer(Player inner, Side peer, Whitening whitening) implements Player {
        @Override
        public int move() {
            return inner.move();
        }

        @Override
        public void observe(int peerMove) {
            inner.observe(peerMove);
        }

        @Override
        public boolean done() {
            return inner.done();
        }

        @Override
        public Bits received() {
            return whitening.apply(peer, inner.received());
        }

        @Override
        public Optional<Bits> bestGuess() {
            return inner.bestGuess().map(guess -> whitening.apply(peer, guess));
        }
    }

    private record WhitenedWalk(Walk inner, Whitening whitening) implements Walk {
        @Override
        public int state() {
            return inner.state();
        }

        @Override
        public long rounds() {
            return inner.rounds();
        }

        @Override
        public boolean done() {
            return inner.done();
        }

        @Override
        public double bitsLeft(Side side) {
            return inner.bitsLeft(side);
        }

        @Override
        public double share(Side side, int move) {
            return inner.share(side, move);
        }

        @Override
        public void advance(int moveA, int moveB) {
            inner.advance(moveA, moveB);
        }

        @Override
        public Walk fork() {
            return new WhitenedWalk(inner.fork(), whitening);
        }

        @Override
        public Bits message(Side side) {
            return whitening.apply(side, inner.message(side));
        }
    }
}
