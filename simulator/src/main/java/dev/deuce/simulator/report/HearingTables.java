package dev.deuce.simulator.report;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What each side hears, with a row for each move of A and a column for each move of B. A pair that no state allows is null.
 */
record HearingTables(
        List<String> movesA, List<String> movesB, List<List<@Nullable String>> a, List<List<@Nullable String>> b) {
    static HearingTables of(Channel channel) {
        return new HearingTables(
                channel.moves(Side.A), channel.moves(Side.B), table(channel, Side.A), table(channel, Side.B));
    }

    private static List<List<@Nullable String>> table(Channel channel, Side side) {
        List<List<@Nullable String>> rows = new ArrayList<>();
        for (int a = 0; a < channel.moves(Side.A).size(); a++) {
            List<@Nullable String> row = new ArrayList<>();
            for (int b = 0; b < channel.moves(Side.B).size(); b++) {
                int signal = side == Side.A ? channel.heard(side, a, b) : channel.heard(side, b, a);
                row.add(everAllowed(channel, a, b) ? channel.signals(side).get(signal) : null);
            }
            rows.add(row);
        }
        return rows;
    }

    private static boolean everAllowed(Channel channel, int a, int b) {
        return IntStream.range(0, channel.states().size())
                .anyMatch(state -> channel.next(state, a, b) != Channel.FORBIDDEN);
    }
}
