package dev.deuce.core.channel;

import dev.deuce.core.spec.Spec;
import java.util.List;
import java.util.OptionalInt;

/** The built-in channels. */
public final class Channels {
    private static final int LEAD = RockPaperScissors.STANDARD_LEAD;
    private static final int SYMBOLS = RockPaperScissors.STANDARD_SYMBOLS;
    private static final Channel RPS = RockPaperScissors.channel(LEAD, SYMBOLS);

    private Channels() {}

    /**
     * Returns the standard channel: rock-paper-scissors in which nobody may lead by two. Its moves are {@code P}
     * (paper), {@code K} (rock) and {@code N} (scissors), and its states {@code level}, {@code a-leads} and
     * {@code b-leads}.
     */
    public static Channel rps() {
        return RPS;
    }

    /**
     * Returns rock-paper-scissors with another forbidden lead or more symbols. Beyond three symbols the moves are
     * numbers from 0, and {@code a} beats {@code b} when {@code (a - b) mod symbols} is odd.
     *
     * @param lead the lead that neither side may reach, at least 1
     * @param symbols the number of moves of each side: odd, and at least 3
     * @throws IllegalArgumentException if a parameter is out of range, or the channel would be too large
     */
    public static Channel rps(int lead, int symbols) {
        return lead == LEAD && symbols == SYMBOLS ? RPS : RockPaperScissors.channel(lead, symbols);
    }

    /**
     * Returns the one-way channel with at least {@code d} and at most {@code k} zeros between two ones. A's moves are
     * {@code 0} and {@code 1}, B's only move is {@code -}, and play starts as if a one had just been sent.
     *
     * @throws IllegalArgumentException unless {@code 0 <= d <= k < Channel.MAX_STATES}
     */
    public static Channel rll(int d, int k) {
        return RunLength.bounded(d, k);
    }

    /**
     * Returns the channel of {@link #rll(int, int)} with no limit on the length of a run of zeros.
     *
     * @throws IllegalArgumentException unless {@code 0 <= d < Channel.MAX_STATES}
     */
    public static Channel rll(int d) {
        return RunLength.unbounded(d);
    }

    /** Returns Shannon's binary multiplying channel: each side plays {@code 0} or {@code 1}, and both hear the product. */
    public static Channel bmc() {
        return binary("bmc", List.of(List.of("0", "0"), List.of("0", "1")));
    }

    /**
     * Returns the binary adder channel, on which both sides hear the sum of their moves. Each can subtract its own, so it
     * {@linkplain Channel#hidesMoves hides no move}.
     */
    public static Channel adder() {
        return binary("adder", List.of(List.of("0", "1"), List.of("1", "2")));
    }

    /** Returns the names that {@link #named} knows. */
    public static List<String> names() {
        return List.of("rps", "rll", "bmc", "adder");
    }

    /**
     * Returns the built-in channel of a spec such as {@code rps}, {@code rps:lead=3,symbols=5} or {@code rll:d=2,k=7}.
     *
     * @throws IllegalArgumentException if there is no such channel, or a parameter is unknown or out of range
     */
    public static Channel named(String text) {
        Spec spec = Spec.parse(text);
        return switch (spec.name()) {
            case "rps" -> rpsOf(spec);
            case "rll" -> rllOf(spec);
            case "bmc", "adder" -> {
                spec.allowOnly();
                yield spec.name().equals("bmc") ? bmc() : adder();
            }
            default ->
                throw new IllegalArgumentException(
                        "unknown channel '" + spec.name() + "'; the built-in ones are " + String.join(", ", names()));
        };
    }

    /**
     * Tells whether a channel {@linkplain Channel#hasRulesOf has the rules} of a built-in one. The moves that built-in
     * codings play on those never change.
     */
    public static boolean isBuiltIn(Channel channel) {
        if (channel.hasRulesOf(bmc()) || channel.hasRulesOf(adder())) {
            return true;
        }
        int states = channel.states().size();
        try {
            if (channel.moves(Side.B).size() > 1) {
                return channel.hasRulesOf(
                        rps((states + 1) / 2, channel.moves(Side.A).size()));
            }
            int d = 0;
            for (int state = channel.start(); d < states && channel.next(state, 1, 0) == Channel.FORBIDDEN; d++) {
                state = channel.next(state, 0, 0);
            }
            return channel.hasRulesOf(rll(d, states - 1)) || channel.hasRulesOf(rll(d));
        } catch (IllegalArgumentException | IndexOutOfBoundsException noneHasThisShape) {
            return false;
        }
    }

    private static Channel binary(String name, List<List<String>> heardByBoth) {
        List<String> moves = List.of("0", "1");
        ChannelBuilder builder = Channel.builder(name, moves, moves, List.of("open"));
        moves.forEach(a -> moves.forEach(b -> builder.allow("open", a, b, "open")));
        return builder.hears(Side.A, heardByBoth).hears(Side.B, heardByBoth).build();
    }

    private static Channel rpsOf(Spec spec) {
        spec.allowOnly("lead", "symbols");
        return rps(spec.integer("lead").orElse(LEAD), spec.integer("symbols").orElse(SYMBOLS));
    }

    private static Channel rllOf(Spec spec) {
        spec.allowOnly("d", "k");
        int d = spec.integer("d")
                .orElseThrow(() -> new IllegalArgumentException(
                        "rll needs d, the fewest zeros between two ones, as in rll:d=2,k=7 or rll:d=1"));
        OptionalInt k = spec.integer("k");
        return k.isPresent() ? rll(d, k.getAsInt()) : rll(d);
    }
}
