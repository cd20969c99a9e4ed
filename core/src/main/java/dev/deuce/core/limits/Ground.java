package dev.deuce.core.limits;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A strongly connected set of states in which play can stay and a side can send, with its solver. */
final class Ground {
    final Arena arena;
    final Solver solver;
    private final Channel channel;
    private int @Nullable [] distance;

    Ground(Channel channel, Arena arena) {
        this.channel = channel;
        this.arena = arena;
        solver = new Solver(arena);
    }

    /** The rate of a side that has the ground to itself. */
    double rateAlone(Side side) {
        return arena.carries(side) ? alone(side).gain : 0;
    }

    Solution alone(Side side) {
        return solver.solve(side == Side.A ? 1 : 0);
    }

    Policy policy(Solution solution) {
        if (distance == null) {
            BitSet states = new BitSet();
            for (int i = 0; i < arena.size(); i++) {
                states.set(arena.state(i));
            }
            distance = channel.distancesTo(states);
        }
        return new Policy(channel, arena, solution, distance);
    }
}
