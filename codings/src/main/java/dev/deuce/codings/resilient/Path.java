package dev.deuce.codings.resilient;

import dev.deuce.codings.concatenation.BlindCode;
import dev.deuce.codings.concatenation.Codebook;
import dev.deuce.codings.concatenation.Stage;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import java.util.ArrayList;
import java.util.List;

/** Fixed moves of both sides, which take play from one state to another and send nothing. */
record Path(List<Integer> a, List<Integer> b) {
    /** Returns a shortest path from a state to those at distance 0, which must be reachable. */
    static Path shortest(Channel channel, int from, int[] distance) {
        Path path = new Path(new ArrayList<>(), new ArrayList<>());
        int movesB = channel.moves(Side.B).size();
        for (int state = from, pair = 0; distance[state] > 0; pair++) {
            int next = channel.next(state, pair / movesB, pair % movesB);
            if (next != Channel.FORBIDDEN && distance[next] == distance[state] - 1) {
                path.a.add(pair / movesB);
                path.b.add(pair % movesB);
                state = next;
                pair = -1;
            }
        }
        return path;
    }

    List<Integer> of(Side side) {
        return side == Side.A ? a : b;
    }

    /** Returns the stage that plays this path, or none if it is empty. */
    List<Stage> stages() {
        return a.isEmpty()
                ? List.of()
                : List.of(new Stage(new BlindCode(Codebook.silent(a), Codebook.silent(b)), new Lengths(0, 0)));
    }
}
