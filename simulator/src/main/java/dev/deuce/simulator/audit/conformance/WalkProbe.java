package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Walk;
import dev.deuce.simulator.match.CodingException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Leads a walk along the transcript of a delivered exchange. */
final class WalkProbe {
    private static final double TOLERANCE = 1e-6;

    private WalkProbe() {}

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
        double[] bitsLeft = {
            exchange.inputs().a().length(), exchange.inputs().b().length()
        };
        for (int round = 0; ; round++) {
            boolean over = round == exchange.rounds();
            if (walk.state() != state || walk.rounds() != round || walk.done() != over) {
                return "after " + round + " rounds the walk has " + position(walk.state(), walk.rounds(), walk.done())
                        + ", but the players have " + position(state, round, over);
            }
            for (Side side : Side.values()) {
                double claimed = walk.bitsLeft(side);
                if (!near(claimed, bitsLeft[index(side)])) {
                    return "after " + round + " rounds the walk leaves side " + side + " " + claimed
                            + " bits, but its length and shares leave " + bitsLeft[index(side)];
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
                bitsLeft[index(side)] = claimed + Math.log(share) / Math.log(2);
            }
            if (over) {
                return null;
            }
            int moveA = exchange.move(round, Side.A);
            int moveB = exchange.move(round, Side.B);
            // Halfway, the fork carries on, after its original has moved ahead without it.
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

    private static int index(Side side) {
        return side == Side.A ? 0 : 1;
    }

    private static boolean near(double x, double y) {
        return Math.abs(x - y) <= TOLERANCE;
    }

    private static String position(int state, long rounds, boolean done) {
        return "(state " + state + ", round " + rounds + (done ? ", done)" : ", not done)");
    }
}
