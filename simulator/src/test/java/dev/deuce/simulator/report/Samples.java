package dev.deuce.simulator.report;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.results.Origin;
import dev.deuce.simulator.results.SavedComparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** Comparisons with made-up counts, so that a test knows what each chart must show. */
final class Samples {
    static final String MARKUP = "</script><img src=x onerror=alert(1)>";
    static final String FORMULA = "=1+1";
    static final String TEMPLATE = "{a|b}{c}${data}$1&lt;]]><!--";
    static final String BUILT_IN = "__proto__";
    static final List<String> CODINGS = List.of(MARKUP, FORMULA, TEMPLATE, BUILT_IN);

    /** How far the mean of each coding lies above the bound, which is as many rounds as A has bits. */
    static final List<Integer> EXCESS = List.of(3, -2, 30, 500);

    /** Its second state's name holds what XML forbids. */
    static final Channel HOSTILE = hostile();

    private Samples() {}

    private static Channel hostile() {
        List<String> moves = List.of(FORMULA, "<b>");
        List<String> states = List.of(MARKUP, "a\u0001\ud800");
        ChannelBuilder builder = Channel.builder(MARKUP, moves, moves, states);
        for (String move : moves) {
            builder.allow(states.get(0), move, FORMULA, states.get(0));
            builder.allow(states.get(0), move, "<b>", states.get(1));
            builder.allow(states.get(1), move, FORMULA, states.get(0));
        }
        return builder.build();
    }

    /** B's second move leads from the first state to the second, where it is forbidden. */
    static Channel twoStates(String name, List<String> states, List<String> movesA, List<String> movesB) {
        ChannelBuilder builder = Channel.builder(name, movesA, movesB, states);
        for (String move : movesA) {
            builder.allow(states.get(0), move, movesB.get(0), states.get(0));
            builder.allow(states.get(0), move, movesB.get(1), states.get(1));
            builder.allow(states.get(1), move, movesB.get(0), states.get(0));
        }
        return builder.build();
    }

    /** A channel whose limits are quickly solved. */
    static Channel small(String name) {
        return twoStates(name, List.of("0", "1"), List.of("x", "y"), List.of("x", "y"));
    }

    /** Two channels at three lengths, one pair of unequal lengths, and two levels of noise. */
    static List<SavedComparison> sweep() {
        List<SavedComparison> all = new ArrayList<>();
        for (Channel channel : List.of(HOSTILE, Channels.rps())) {
            for (int bits : List.of(100, 1000, 4000)) {
                all.add(comparison(Settings.of(channel, new Lengths(bits, bits)), 0, 100));
            }
        }
        all.add(comparison(Settings.of(HOSTILE, new Lengths(2000, 500)), 0, 400));
        Settings longest = Settings.of(HOSTILE, new Lengths(4000, 4000));
        all.add(comparison(longest.withNoise(new SymmetricNoise(0.0001)), 40, 100));
        all.add(comparison(longest.withNoise(new SymmetricNoise(0.01)), 100, 100));
        return all;
    }

    /** A coding without failures, from how many trials took each number of rounds. */
    static Results.Row row(String coding, Map<Long, Long> histogram) {
        return new Results.Row(
                coding,
                OptionalLong.empty(),
                Tally.of(histogram, Map.of(), Map.of(), OptionalLong.empty()),
                false,
                OptionalLong.empty(),
                List.of());
    }

    /** A coding whose trials fail or take the same rounds. */
    static Results.Row thousandTrials(String coding, long rounds, long failures) {
        Tally tally = Tally.of(
                failures == 1000 ? Map.of() : Map.of(rounds, 1000 - failures),
                failures == 0 ? Map.of() : Map.of(Failure.Kind.WRONG_MESSAGE, failures),
                Map.of(),
                OptionalLong.empty());
        return new Results.Row(coding, OptionalLong.empty(), tally, false, OptionalLong.empty(), List.of());
    }

    /** A finished comparison of rows with equally many trials. */
    static SavedComparison of(Settings settings, double bound, Results.Row... rows) {
        long trials = rows[0].tally().trials();
        return SavedComparison.of(
                new Results(settings, trials, trials, OptionalDouble.of(bound), List.of(rows), List.of(), List.of()));
    }

    /** 100 trials of each coding, out of those requested, beside one coding that declined and one that broke. */
    static SavedComparison comparison(Settings settings, long failures, long requested) {
        long bound = settings.lengths().a();
        long half = (100 - failures) / 2;
        List<Results.Row> rows = new ArrayList<>();
        for (int i = 0; i < CODINGS.size(); i++) {
            long mean = bound + EXCESS.get(i);
            Tally tally = Tally.of(
                    half == 0 ? Map.of() : Map.of(mean - 5, half, mean + 5, half),
                    failures == 0 ? Map.of() : Map.of(Failure.Kind.WRONG_MESSAGE, failures),
                    Map.of(),
                    OptionalLong.empty());
            rows.add(new Results.Row(
                    CODINGS.get(i), OptionalLong.empty(), tally, false, OptionalLong.empty(), List.of()));
        }
        Results results = new Results(
                settings,
                requested,
                100,
                OptionalDouble.of((double) bound),
                rows,
                List.of(new Results.Absent("shy", "<i>not here</i>")),
                List.of(new Results.Absent("broken", "<u>threw</u>")));
        return SavedComparison.of(
                results, Origin.of(settings.channel().name(), List.of(), null), OptionalLong.of(5000), List.of());
    }
}
