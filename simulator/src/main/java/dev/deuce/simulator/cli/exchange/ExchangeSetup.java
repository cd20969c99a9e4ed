package dev.deuce.simulator.cli.exchange;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.experiment.Trial;
import dev.deuce.simulator.results.saved.NoiseDescription;
import java.util.List;

/** The exchange that is about to be played, and the names for what happens in it. */
record ExchangeSetup(String coding, Channel channel, Protocol protocol, Trial trial, boolean trace) {
    /** A round, counted from 1: the true moves, the state after them, and the signal that each side heard. */
    record Round(long number, int moveA, int moveB, int next, int heardByA, int heardByB) {
        int played(Side side) {
            return side == Side.A ? moveA : moveB;
        }

        int heardBy(Side side) {
            return side == Side.A ? heardByA : heardByB;
        }
    }

    Lengths lengths() {
        return Lengths.of(trial.a(), trial.b());
    }

    boolean noisy() {
        return trial.disturbance().noise().present();
    }

    NoiseDescription noise() {
        return NoiseDescription.of(trial.disturbance().noise());
    }

    String move(Side side, int move) {
        return channel.moves(side).get(move);
    }

    /** The signals of a noise follow those of the channel. */
    String signal(Side side, int signal) {
        List<String> own = channel.signals(side);
        return signal >= own.size() && trial.disturbance().noise() instanceof NoiseModel model
                ? model.signals().get(signal - own.size())
                : own.get(signal);
    }

    /** Only noise does that: a signal of a channel that hides moves is no move, right or wrong. */
    boolean misheard(Round round, Side side) {
        return noisy() && round.heardBy(side) != round.played(side.peer());
    }

    String state(int state) {
        return state == Channel.FORBIDDEN ? "FORBIDDEN" : channel.states().get(state);
    }
}
