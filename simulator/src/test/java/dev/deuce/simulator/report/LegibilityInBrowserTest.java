package dev.deuce.simulator.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.results.SavedComparison;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** All of a report can be read and used: on paper, in a saved figure, with awkward names and without a mouse. */
class LegibilityInBrowserTest extends InBrowser {
    private static final List<String> LONG_CODINGS = List.of(
            "a-coding-with-a-very-long-name-of-kind-1-and-then-a-long-ending-as-well",
            "a-coding-with-a-very-long-name-of-kind-2-and-then-a-long-ending-as-well");

    @Test
    void printsEveryLabelAndNumberWithinAnA4Page() throws Exception {
        open(sweep, 1200);
        List<String> ranking = screen.texts("ranking");
        String row = screen.text("document.querySelector('#numbers th[scope=row]').parentNode.textContent");
        String command = screen.text("document.querySelector('#repeat pre').textContent");
        Printout printout = Printout.of(browser());
        assertThat(printout.cutOff()).isEmpty();
        assertThat(printout.text())
                .contains(ranking.stream().map(label -> label.replace(" ", "")).toList())
                .contains(row.replace(" ", ""), command.replace(" ", ""))
                .doesNotContain("SaveSVG");
        assertQuiet();
    }

    @Test
    void aSavedFigureHasNoEntryForAHiddenCoding() throws Exception {
        open(sweep, 1200);
        screen.mouse("probe.text('per-bit', '__proto__')", "mouseMoved", "mousePressed", "mouseReleased");
        assertThat(Files.readString(saveSvg("per-bit")))
                .contains(Samples.FORMULA)
                .doesNotContain(Samples.BUILT_IN, COLOURS.get(3));
    }

    @Test
    void atAMillionBitsEveryLengthHasItsLabelAndNoneCollide() throws Exception {
        List<String> lengths = List.of("20", "200", "2000", "20000", "200000", "1000000");
        List<SavedComparison> cells = new ArrayList<>();
        for (String channel : List.of("first", "second", "third")) {
            for (String length : lengths) {
                int bits = Integer.parseInt(length);
                Settings settings = Settings.of(Samples.small(channel), new Lengths(bits, bits));
                cells.add(Samples.of(settings, bits, Samples.row("slow", Map.of(3L * bits, 5L, 3L * bits + 9, 5L))));
            }
        }
        open(write("million.html", cells), 1200);
        browser().evaluate("probe.choose('#above-bound', 'Scale', 1)");
        assertThat(screen.collisions()).as("wide labels beside the axis title").isEmpty();
        browser().evaluate("probe.choose('#above-bound', 'Scale', 0)");
        open(saveSvg("above-bound"), 1200);
        assertThat(screen.collisions()).isEmpty();
        String labels =
                screen.text("[...document.querySelectorAll('text')].map((text) => text.textContent).join('\\n')");
        assertThat(labels.lines()).contains("0", "1", "10", "100", "1000", "10000", "100000", "1000000");
        assertThat(labels.lines().filter(lengths::contains)).hasSize(3 * lengths.size() + 1);
    }

    @Test
    void longNamesAreShownWhole() throws Exception {
        List<String> states = List.of("waiting-for-A-to-finish", "waiting-for-B-to-finish");
        List<String> moves = List.of("transmit-zero", "transmit-one");
        List<String> specs = List.of("rps:lead=3,symbols=5", "rps:lead=4,symbols=5", "rps:lead=5,symbols=5");
        List<Channel> channels = new ArrayList<>(List.of(Samples.twoStates("handshake", states, moves, moves)));
        specs.forEach(spec -> channels.add(Samples.small(spec)));
        List<SavedComparison> cells = new ArrayList<>();
        for (Channel channel : channels) {
            for (int bits : List.of(100, 200)) {
                cells.add(Samples.of(
                        Settings.of(channel, new Lengths(bits, bits)),
                        bits,
                        Samples.row(LONG_CODINGS.get(0), Map.of(300L, 5L, 302L, 5L)),
                        Samples.row(LONG_CODINGS.get(1), Map.of(301L, 5L, 303L, 5L))));
            }
        }
        Path page = write("long.html", cells);
        for (int width : List.of(1200, 360)) {
            open(page, width);
            for (String id : List.of("ranking", "distributions", "per-bit", "channels", "region")) {
                assertThat(String.join("", screen.texts(id))).as(id).contains(LONG_CODINGS);
            }
            assertThat(String.join("", screen.texts("per-bit"))).contains(specs);
            assertThat(String.join("", screen.texts("channels"))).contains(specs);
            assertThat(String.join("", screen.texts("automaton")))
                    .contains(states)
                    .contains("transmit-one/transmit-zero");
            assertThat(screen.collisions()).isEmpty();
            assertThat(screen.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(width);
        }
    }

    @Test
    void rightToLeftNamesDoNotReverseWhatStandsBetweenThem() throws Exception {
        Channel channel =
                Samples.twoStates("ערוץ", List.of("מלא", "חצי"), List.of("שקט", "דופק"), List.of("صمت", "نبضة"));
        open(write("rtl.html", List.of(Samples.comparison(Settings.of(channel, new Lengths(100, 100)), 0, 100))), 1200);
        String label = "probe.texts('automaton').find((text) => text.textContent.includes('نبضة'))";
        assertThat(screen.text("probe.leftToRight(" + label + ", ['نبضة', 'שקט'])"))
                .isEqualTo("שקט نبضة");
        screen.tooltip("automaton", label);
        assertThat(screen.text("probe.leftToRight(document.querySelector('.tooltip div'), ['חצי', '→', 'מלא'])"))
                .isEqualTo("מלא → חצי");
        assertThat(screen.text("document.querySelector('#repeat pre').textContent"))
                .as("a command is copied, so it has no invisible characters")
                .contains("ערוץ")
                .doesNotContainPattern("\\p{Cf}");
    }

    @Test
    void theLegendWorksFromTheKeyboard() throws Exception {
        open(sweep, 1200);
        browser().evaluate("document.querySelector('#noise .heading button').focus()");
        screen.press("Tab", "Tab", "Enter");
        assertThat(screen.text("document.activeElement.ariaLabel + ' ' + document.activeElement.ariaPressed"))
                .isEqualTo(Samples.FORMULA + " false");
        assertThat(screen.charts(COLOURS.get(1))).containsEntry("noise", 0);
        screen.press("Enter");
        assertThat(screen.charts(COLOURS.get(1))).containsEntry("noise", 2 + 1);
        assertQuiet();
    }

    @Test
    void changingAMenuKeepsTheChartWhereItIs() throws Exception {
        open(sweep, 1200);
        String top = "document.querySelector('#noise').getBoundingClientRect().top";
        browser().evaluate("probe.reveal(document.querySelector('#noise'))");
        double before = screen.number(top);
        // No trial survives this noise, so the charts above are gone.
        browser().evaluate("probe.choose('nav', 'noise', 2)");
        assertThat(screen.number(top)).isCloseTo(before, within(1.0));
        browser().evaluate("probe.choose('nav', 'noise', 0)");
        assertThat(screen.number(top)).isCloseTo(before, within(1.0));
        browser().evaluate("probe.choose('#noise', 'Scale', 1)");
        assertThat(screen.number(top)).isCloseTo(before, within(1.0));
    }
}
