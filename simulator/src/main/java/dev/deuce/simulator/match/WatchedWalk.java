package dev.deuce.simulator.match;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Walk;

/** A walk whose every call a watchdog sees. */
record WatchedWalk(Walk inner, Watch watch) implements Walk {
    @Override
    public int state() {
        return watch.call("Walk.state()", inner::state);
    }

    @Override
    public long rounds() {
        return watch.call("Walk.rounds()", inner::rounds);
    }

    @Override
    public boolean done() {
        return watch.call("Walk.done()", inner::done);
    }

    @Override
    public double bitsLeft(Side side) {
        return watch.call("Walk.bitsLeft()", () -> inner.bitsLeft(side));
    }

    @Override
    public double share(Side side, int move) {
        return watch.call("Walk.share()", () -> inner.share(side, move));
    }

    @Override
    public void advance(int moveA, int moveB) {
        watch.call("Walk.advance()", () -> {
            inner.advance(moveA, moveB);
            return true;
        });
    }

    @Override
    public Walk fork() {
        return new WatchedWalk(watch.call("Walk.fork()", inner::fork), watch);
    }

    @Override
    public Bits message(Side side) {
        return watch.call("Walk.message()", () -> inner.message(side));
    }
}
