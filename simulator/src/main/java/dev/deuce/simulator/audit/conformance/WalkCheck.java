package dev.deuce.simulator.audit.conformance;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Walk;
import dev.deuce.simulator.plugin.guard.CodingException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Leads a walk along the transcript of a delivered exchange, and compares it with the players after every round. */
final class WalkCheck {
    private static final double TOLERANCE = 1e-6;

    private WalkCheck() {}

    /** Says where the walk and the players disagree, if they do. */
    static Optional<String> disagreement(Channel channel, Walk start, Exchange exchange) {
        try {
            return Optional.ofNullable(follow(channel, start, exchange));
        } catch (CodingException e) {
            return Optional.of(e.reason());
        }
    }

    private static @Nullable String follow(Channel channel, Walk start, Exchange exchange) {
        Walk walk = start;
        int state = channel.start();
        Map<Side, Double> bitsLeft = new EnumMap<>(Side.class);
        for (int round = 0; ; round++) {
            boolean over = round == exchange.rounds();
            if (walk.state() != state || walk.rounds() != round || walk.done() != over) {
                return "after " + round + " rounds the walk has " + position(walk.state(), walk.rounds(), walk.done())
                        + ", but the players have " + position(state, round, over);
            }
            for (Side side : Side.values()) {
                double claimed = walk.bitsLeft(side);
                double expected = bitsLeft.getOrDefault(
                        side, (double) exchange.inputs().sentBy(side).length());
                if (!near(claimed, expected)) {
                    return "after " + round + " rounds the walk leaves side " + side + " " + claimed
                            + " bits, but its length and shares leave " + expected;
                }
                if (over) {
                    if (!near(claimed, 0) || !exchange.inputs().sentBy(side).equals(walk.message(side))) {
                        return "at the end the walk does not name side " + side + "'s message as the only candidate";
                    }
                    continue;
                }
                double share = walk.share(side, exchange.move(round, side));
                double total = totalShare(channel, walk, side);
                if (!(share > 0 && near(total, 1))) {
                    return "in round " + (round + 1) + " the walk gives side " + side + "'s move a share of " + share
                            + ", and all its moves " + total;
                }
                bitsLeft.put(side, claimed + log2(share));
            }
            if (over) {
                return null;
            }
            int moveA = exchange.move(round, Side.A);
            int moveB = exchange.move(round, Side.B);
            // Halfway the check switches to a fork, which must not be affected when its original advances.
            if (round == exchange.rounds() / 2) {
                Walk fork = walk.fork();
                walk.advance(moveA, moveB);
                if (fork.rounds() != round) {
                    return "a fork of the walk advances with its original";
                }
                walk = fork;
            }
            walk.advance(moveA, moveB);
            state = channel.next(state, moveA, moveB);
        }
    }

    private static double totalShare(Channel channel, Walk walk, Side side) {
        double total = 0;
        for (int move = 0; move < channel.moves(side).size(); move++) {
            total += walk.share(side, move);
        }
        return total;
    }

    private static boolean near(double x, double y) {
        return Math.abs(x - y) <= TOLERANCE;
    }

    private static String position(int state, long rounds, boolean done) {
        return "(state " + state + ", round " + rounds + (done ? ", done)" : ", not done)");
    }
}
