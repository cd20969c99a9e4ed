package dev.deuce.core.channel;

import dev.deuce.core.spec.Spec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The score of a match in which move {@code a} beats {@code b} when {@code (a - b) mod symbols} is odd. */
final class RockPaperScissors {
    static final int STANDARD_LEAD = 2;
    static final int STANDARD_SYMBOLS = 3;

    private RockPaperScissors() {}

    /** The channel in which a lead of {@code lead} points is forbidden. */
    static Channel channel(int lead, int symbols) {
        check(lead, symbols);
        List<String> moves = moves(symbols);
        List<String> states = new ArrayList<>(List.of(state(0)));
        for (int score = 1; score < lead; score++) {
            states.add(state(score));
            states.add(state(-score));
        }
        ChannelBuilder builder = Channel.builder(name(lead, symbols), moves, moves, states);
        for (int score = 1 - lead; score < lead; score++) {
            for (int a = 0; a < symbols; a++) {
                for (int b = 0; b < symbols; b++) {
                    int after = score + point(a, b, symbols);
                    if (Math.abs(after) < lead) {
                        builder.allow(state(score), moves.get(a), moves.get(b), state(after));
                    }
                }
            }
        }
        return builder.build();
    }

    private static void check(int lead, int symbols) {
        int mostSymbols = (Channel.MAX_MOVES - 1) | 1;
        if (symbols < 3 || symbols > mostSymbols || symbols % 2 == 0) {
            throw new IllegalArgumentException(
                    "rps: symbols must be odd and from 3 to " + mostSymbols + ", not " + symbols);
        }
        int mostStates = Math.min(Channel.MAX_STATES, Channel.MAX_ENTRIES / (symbols * symbols));
        int mostLead = (mostStates + 1) / 2;
        if (lead < 1 || lead > mostLead) {
            throw new IllegalArgumentException(
                    "rps: lead must be from 1 to " + mostLead + " with " + symbols + " symbols, not " + lead);
        }
    }

    /** Three symbols keep the contest's order, in which each beats the next: P, K, N stand for 0, 2, 1. */
    private static int point(int a, int b, int symbols) {
        if (a == b) {
            return 0;
        }
        int difference = Math.floorMod(symbols == 3 ? b - a : a - b, symbols);
        return difference % 2 == 1 ? 1 : -1;
    }

    private static List<String> moves(int symbols) {
        return symbols == 3
                ? List.of("P", "K", "N")
                : IntStream.range(0, symbols).mapToObj(Integer::toString).toList();
    }

    private static String state(int score) {
        if (score == 0) {
            return "level";
        }
        String leader = score > 0 ? "a-leads" : "b-leads";
        return Math.abs(score) == 1 ? leader : leader + "-" + Math.abs(score);
    }

    private static String name(int lead, int symbols) {
        Map<String, String> parameters = new HashMap<>();
        if (lead != STANDARD_LEAD) {
            parameters.put("lead", Integer.toString(lead));
        }
        if (symbols != STANDARD_SYMBOLS) {
            parameters.put("symbols", Integer.toString(symbols));
        }
        return new Spec("rps", parameters).toString();
    }
}
