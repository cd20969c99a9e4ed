package dev.deuce.simulator.match;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.core.spec.Spec;
import java.util.Optional;
import java.util.OptionalLong;

/** A coding, with its protocols and players, whose every call a watchdog sees. */
record WatchedCoding(Coding inner, Watch watch) implements Coding {
    @Override
    public String name() {
        return watch.coding();
    }

    @Override
    public String description() {
        return watch.call("description()", inner::description);
    }

    @Override
    public Coding with(Spec spec) {
        return new WatchedCoding(watch.call("with()", IllegalArgumentException.class, () -> inner.with(spec)), watch);
    }

    @Override
    public Protocol prepare(Channel channel, Lengths lengths) {
        return new WatchedProtocol(
                watch.call("prepare()", DeclinedException.class, () -> inner.prepare(channel, lengths)), watch);
    }

    private record WatchedProtocol(Protocol inner, Watch watch) implements Protocol {
        @Override
        public Player player(Side side, Bits message) {
            return new WatchedPlayer(watch.call("player()", () -> inner.player(side, message)), watch);
        }

        @Override
        public String fingerprint() {
            return watch.call("fingerprint()", inner::fingerprint);
        }

        @Override
        public OptionalLong guarantee() {
            return watch.call("guarantee()", inner::guarantee);
        }

        @Override
        public Optional<Walk> walk() {
            return watch.call("walk()", inner::walk).map(walk -> new WatchedWalk(walk, watch));
        }
    }

    private record WatchedPlayer(Player inner, Watch watch) implements Player {
        @Override
        public int move() {
            return watch.call("move()", inner::move);
        }

        @Override
        public void observe(int peerMove) {
            watch.call("observe()", ImpossibleMoveException.class, () -> {
                inner.observe(peerMove);
                return true;
            });
        }

        @Override
        public boolean done() {
            return watch.call("done()", inner::done);
        }

        @Override
        public Bits received() {
            return watch.call("received()", inner::received);
        }
    }
}
