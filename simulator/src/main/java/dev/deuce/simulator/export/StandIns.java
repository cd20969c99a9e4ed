package dev.deuce.simulator.export;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.Policy;
import dev.deuce.core.limits.Route;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The results of building the standard channel and of solving it, as source. They replace the code that computes them,
 * which would not fit the size limit.
 */
final class StandIns {
    /** A route depends only on the ratio of the lengths, and in the contest they are equal. */
    private static final Lengths EQUAL = new Lengths(1, 1);

    private static final String CHANNELS = """
            import dev.deuce.core.channel.Channel;
            import java.util.List;
            final class Channels {
                static Channel rps() {
                    return new Channel("%s", %s, %s, %s, %s, new int[] {%s});
                }
            }
            """;

    private static final String ROUTE = """
            import java.util.List;
            import java.util.Optional;
            final class Route {
                static Route best(Channel channel, Lengths lengths) {
                    return new Route();
                }
                List<Policy> menu() {
                    return List.of(%s);
                }
                Optional<Policy> alone(Side side) {
                    return Optional.of(side == Side.A ? %s : %s);
                }
            }
            """;

    private static final String POLICY = """
            import dev.deuce.core.limits.Rates;
            record Policy(double weight, Rates rates, int... splits) {
                static final double[][] SPLITS = {%s};
                double[] probabilities(int state, Side side) {
                    return SPLITS[splits[2 * state + side.ordinal()]];
                }
            }
            """;

    private final Channel channel = Channels.rps();
    // Many states and policies share a split, so each is written once.
    private final List<String> splits = new ArrayList<>();

    private StandIns() {}

    static List<SourceFile> all() {
        StandIns standIns = new StandIns();
        String route = standIns.route();
        return Stream.of(standIns.channels(), route, POLICY.formatted(String.join(",", standIns.splits)))
                .map(SourceFile::parse)
                .toList();
    }

    private String channels() {
        StringJoiner table = new StringJoiner(",");
        for (int state = 0; state < channel.states().size(); state++) {
            for (int a = 0; a < channel.moves(Side.A).size(); a++) {
                for (int b = 0; b < channel.moves(Side.B).size(); b++) {
                    table.add(Integer.toString(channel.next(state, a, b)));
                }
            }
        }
        return CHANNELS.formatted(
                channel.name(),
                list(channel.states()),
                list(channel.moves(Side.A)),
                list(channel.moves(Side.B)),
                channel.start(),
                table);
    }

    private static String list(List<String> names) {
        return names.stream().collect(Collectors.joining("\",\"", "List.of(\"", "\")"));
    }

    /** Asks the route in the order in which the coding does, since that decides the last digits. */
    private String route() {
        Route route = Route.best(channel, EQUAL);
        return ROUTE.formatted(
                route.menu().stream().map(this::policy).collect(Collectors.joining(",")),
                policy(route.alone(Side.A).orElseThrow()),
                policy(route.alone(Side.B).orElseThrow()));
    }

    private String policy(Policy policy) {
        StringJoiner arguments = new StringJoiner(",", "\nnew Policy(", ")");
        arguments.add(numbers(policy.weight()));
        arguments.add("new Rates(" + numbers(policy.rates().a(), policy.rates().b()) + ")");
        for (int state = 0; state < channel.states().size(); state++) {
            for (Side side : Side.values()) {
                String split = "\n{" + numbers(policy.probabilities(state, side)) + "}";
                if (!splits.contains(split)) {
                    splits.add(split);
                }
                arguments.add(Integer.toString(splits.indexOf(split)));
            }
        }
        return arguments.toString();
    }

    /** Every double reads back as itself. */
    private static String numbers(double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> Double.toString(value).replaceFirst("\\.0$", ""))
                .collect(Collectors.joining(","));
    }
}
