package dev.deuce.simulator.cli;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.experiment.Trial;
import dev.deuce.simulator.match.Outcome;
import java.io.IOException;

/** Prints an exchange while it runs, so that a trace of any length needs no memory for its text. */
interface ExchangeView {
    /** What is about to be played. */
    record Setup(String coding, Channel channel, Protocol protocol, Trial trial, boolean trace) {
        Lengths lengths() {
            return Lengths.of(trial.a(), trial.b());
        }

        String move(Side side, int move) {
            return channel.moves(side).get(move);
        }

        String state(int state) {
            return state == Channel.FORBIDDEN ? "FORBIDDEN" : channel.states().get(state);
        }
    }

    /** Prints a round of the trace, counted from 1. */
    void round(long number, int moveA, int moveB, int next) throws IOException;

    void finish(Outcome outcome) throws IOException;
}
