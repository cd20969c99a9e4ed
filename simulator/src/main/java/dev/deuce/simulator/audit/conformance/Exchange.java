package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.ImpossibleMoveException;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.plugin.guard.CodingException;
import java.util.Arrays;
import java.util.Optional;

/** A refereed exchange with its transcript, which holds A's move and B's for each round. */
@SuppressWarnings("ArrayRecordComponent") // Exchanges are compared by differenceTo, never by equals.
record Exchange(Inputs inputs, Outcome outcome, byte[] moves) {
    int rounds() {
        return moves.length / 2;
    }

    int move(int round, Side side) {
        return moves[2 * round + (side == Side.A ? 0 : 1)];
    }

    boolean delivered() {
        return outcome instanceof Outcome.Delivered;
    }

    /** Says how another exchange of the same inputs went differently, if it did. */
    Optional<String> differenceTo(Exchange other) {
        int at = Arrays.mismatch(moves, other.moves);
        if (other.outcome instanceof Outcome.Failed failed) {
            return Optional.of("it failed with " + failed.failure());
        }
        return at < 0 ? Optional.empty() : Optional.of("the moves differed from round " + (at / 2 + 1));
    }

    /** Plays one side against what it heard of the recorded moves, and says how it departs from the record, if it does. */
    Optional<String> replayAlone(Channel channel, Protocol protocol, Side side) {
        try {
            Player player = protocol.player(side, inputs.sentBy(side));
            for (int round = 0; round < rounds(); round++) {
                if (player.done() || player.move() != move(round, side)) {
                    return Optional.of("played differently in round " + (round + 1));
                }
                player.observe(channel.heard(side, move(round, side), move(round, side.peer())));
            }
            if (!player.done()) {
                return Optional.of("was not done at the end");
            }
            return inputs.sentBy(side.peer()).equals(player.received())
                    ? Optional.empty()
                    : Optional.of("received another message");
        } catch (ImpossibleMoveException | CodingException e) {
            return Optional.of("failed with " + e.getMessage());
        }
    }
}
