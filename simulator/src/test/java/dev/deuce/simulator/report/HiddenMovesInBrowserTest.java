package dev.deuce.simulator.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.results.SavedComparison;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The figures of a channel that hides moves. */
class HiddenMovesInBrowserTest extends InBrowser {
    private void openFor(Channel channel, int width, String... codings) throws Exception {
        openFor(channel, new Lengths(5000, 5000), width, codings);
    }

    private void openFor(Channel channel, Lengths lengths, int width, String... codings) throws Exception {
        Results results = new Results(
                Settings.of(channel, lengths),
                2,
                2,
                OptionalDouble.of(7202.1),
                Stream.of(codings)
                        .map(coding -> Samples.row(coding, Map.of(8000L, 1L, 8010L, 1L)))
                        .toList(),
                List.of(new Results.Absent("one", "too shy"), new Results.Absent("other", "too shy")),
                List.of());
        open(write("hidden.html", List.of(SavedComparison.of(results))), width);
    }

    /** A hears the product of the moves, B hears the move of A, and the states follow each other in a ring. */
    private static Channel hostile(String... states) {
        List<String> moves = List.of(Samples.FORMULA, Samples.MARKUP);
        ChannelBuilder builder = Channel.builder("hostile", moves, moves, List.of(states));
        for (int state = 0; state < states.length; state++) {
            for (String a : moves) {
                for (String b : moves) {
                    builder.allow(states[state], a, b, states[(state + 1) % states.length]);
                }
            }
        }
        List<List<String>> heard = List.of(List.of("<b>", "<b>"), List.of("<b>", Samples.TEMPLATE));
        return builder.hears(Side.A, heard).build();
    }

    @Test
    void drawsTheBoundsAndEachStrategy() throws Exception {
        openFor(Channels.bmc(), 1200, "subdivision:posts=0", "subdivision", "mine", "subdivision:depth=1");
        assertThat(screen.texts("region"))
                .contains("inner bound: sum reaches 1.2338", "outer bound: sum at most 1.3885", "taking turns");
        assertThat(screen.texts("strategy-0"))
                .contains("1: round, chance 1.000", "final rectangles", "0.324", "0.201", "0.475")
                .noneMatch(text -> text.contains("post"));
        assertThat(screen.texts("strategy-1")).anyMatch(text -> text.startsWith("2: post"));
        assertThat(screen.texts("strategy-2")).isEmpty();
        assertThat(screen.text("document.getElementById('strategy-3').textContent"))
                .contains("Not drawn", "depth");
        assertThat(screen.text("document.querySelector('main .warning').textContent"))
                .isEqualTo("one, other declined: too shy");
        assertThat(screen.collisions()).isEmpty();
        assertThat(Printout.of(browser()).text()).contains("finalrectangles", "0.3240.2010.475", "takingturns");
        assertQuiet();
    }

    @Test
    void namesStayTextAndFitOnAPhone() throws Exception {
        openFor(hostile("open"), 375, "subdivision:posts=0");
        assertThat(screen.text("[...document.querySelectorAll('#hearing td')].map((td) => td.textContent).join('\\n')")
                        .lines())
                .containsExactly(
                        "<b>",
                        "<b>",
                        "<b>",
                        Samples.TEMPLATE,
                        Samples.FORMULA,
                        Samples.FORMULA,
                        Samples.MARKUP,
                        Samples.MARKUP);
        assertThat(screen.texts("strategy-0")).contains("#1", "#2");
        assertThat(screen.collisions()).isEmpty();
        assertQuiet();
    }

    @Test
    void severalStatesHaveOnlyTheOuterRegion() throws Exception {
        openFor(hostile("even", "odd"), 1200, "mine");
        assertThat(screen.texts("region"))
                .anyMatch(text -> text.startsWith("outer bound"))
                .noneMatch(text -> text.startsWith("inner bound") || text.equals("taking turns"));
        assertThat(screen.texts("automaton")).contains("even", "odd");
        assertQuiet();
    }

    @Test
    void shortMessagesAreDrawnWithoutThePostsThatTheyNeverPlay() throws Exception {
        openFor(Channels.bmc(), new Lengths(100, 100), 1200, "subdivision");
        assertThat(screen.texts("strategy-0"))
                .contains("1: round, chance 1.000")
                .noneMatch(text -> text.contains("post"));
    }

    @Test
    void eachRightToLeftMoveStandsAfterItsOwnNumber() throws Exception {
        List<String> moves = List.of("שקט-ארוך-מאוד", "نبضة-طويلة");
        ChannelBuilder builder = Channel.builder("radio", moves, moves, List.of("open"));
        moves.forEach(a -> moves.forEach(b -> builder.allow("open", a, b, "open")));
        List<List<String>> product = List.of(List.of("0", "0"), List.of("0", "1"));
        openFor(builder.hears(Side.A, product).hears(Side.B, product).build(), 1200, "subdivision:posts=0");

        String key = "probe.texts('strategy-0').find((text) => text.textContent.startsWith('moves of B'))";
        assertThat(screen.text("probe.leftToRight(" + key + ", ['نبضة', '#2', 'שקט', '#1'])"))
                .isEqualTo("#1 שקט #2 نبضة");
    }
}
