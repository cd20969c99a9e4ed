package dev.deuce.simulator.report;

import static dev.deuce.simulator.report.Samples.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.net.httpserver.HttpServer;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.results.SavedComparison;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.TestAbortedException;
import org.w3c.dom.Element;

/** Opens reports in Chromium and looks at what is on the screen. */
class ReportInBrowserTest extends InBrowser {
    /** The shapes of the first coding: its filled markers or bars, and its entry in the legend. */
    private static final Map<String, Integer> SHAPES = Map.of(
            "ranking",
            1,
            "close-up",
            1,
            "distributions",
            2,
            "per-bit",
            2 * 3 + 1,
            "above-bound",
            2 * 3 + 1,
            "channels",
            2 + 1,
            "noise",
            2 + 1,
            "noisy-rounds",
            1 + 1,
            "region",
            1 + 1,
            "automaton",
            0);

    @ParameterizedTest
    @ValueSource(ints = {1200, 360})
    void drawsEveryChartWithoutErrorsOrRequests(int width) throws Exception {
        open(sweep, width);
        assertEveryChartDrawn();
        assertThat(screen.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(width);
        assertQuiet();
    }

    @Test
    void drawsValuesWhereTheAxesSay() throws Exception {
        open(sweep, 1200);
        assertThat(screen.number(
                        "probe.between('ranking', probe.shapes('ranking', '#cc79a7')[0], 'x', '4000', '5000')"))
                .isCloseTo(0.5, within(0.02));
        String excess = "probe.between('above-bound', probe.shapes('above-bound', '%s')[1], 'y', '%s', '%s')";
        assertThat(screen.number(excess.formatted(COLOURS.get(2), "10", "100"))).isCloseTo(Math.log10(3), within(0.04));
        // Chance explains the second coding's 2 rounds below the bound, so its marker is hollow.
        String hollow = "document.querySelector('#above-bound path[fill=\"#fff\"][stroke=\"" + COLOURS.get(1) + "\"]')";
        assertThat(screen.number("probe.between('above-bound', " + hollow + ", 'y', '−1', '−10')"))
                .isCloseTo(Math.log10(2), within(0.04));
        assertThat(screen.texts("ranking")).contains("lower bound 4000.00", "target 5000", "3998.00 ± 1.00");
        assertThat(screen.texts("per-bit"))
                .as("2000:500 lies on no line of equal lengths")
                .contains("1000")
                .doesNotContain("2000");
    }

    @Test
    void hostileNamesStayTextInChartsTablesAndTooltips() throws Exception {
        open(sweep, 1200);
        for (int i = 0; i < COLOURS.size(); i++) {
            assertThat(screen.tooltip("ranking", "probe.shapes('ranking', '" + COLOURS.get(i) + "')[0]"))
                    .startsWith(Samples.CODINGS.get(i) + "channel " + MARKUP);
        }
        for (String id :
                List.of("distributions", "per-bit", "above-bound", "channels", "noise", "noisy-rounds", "region")) {
            String lowest = "probe.shapes('%s', '#cc79a7').sort((a, b) => probe.centre(a).y - probe.centre(b).y)[1]";
            assertThat(screen.tooltip(id, lowest.formatted(id))).contains("channel ", "bits ");
        }
        assertThat(screen.tooltip("automaton", "probe.shapes('automaton', '#ddd')[0]"))
                .isEqualTo(MARKUP + "the start");
        assertThat(screen.texts("per-bit")).contains(Samples.FORMULA, Samples.TEMPLATE, Samples.BUILT_IN);
        assertThat(screen.text("document.querySelector('#numbers').textContent"))
                .contains(Samples.CODINGS)
                .contains("declined: <i>not here</i>", "error: <u>threw</u>");
        assertNoInjectedElements();
        assertQuiet();
    }

    @Test
    void savesEachChartAsWellFormedSvg() throws Exception {
        open(sweep, 360);
        Map<String, Path> saved = new HashMap<>();
        for (String id : SHAPES.keySet()) {
            Path file = saveSvg(id);
            saved.put(id, file);
            Element svg = DocumentBuilderFactory.newDefaultNSInstance()
                    .newDocumentBuilder()
                    .parse(file.toFile())
                    .getDocumentElement();
            assertThat(svg.getNamespaceURI()).isEqualTo("http://www.w3.org/2000/svg");
            assertThat(svg.getAttribute("viewBox")).startsWith("0 0 760 ");
            assertThat(svg.getTextContent()).as(id).contains("</scr");
            assertThat(Files.readString(file))
                    .as(id)
                    .contains("<path")
                    .doesNotContain("<img", "<script", "href", "NaN");
        }
        assertThat(Files.readString(saved.get("automaton"))).contains(">a\\u0001\\ud800<");
        assertThat(Files.readString(saved.get("per-bit"))).contains(">{a|b}{c}${data}$1&amp;lt;]]&gt;&lt;!--<");
        assertQuiet();
    }

    @Test
    void aChannelWithOtherLengthsIsNamed() throws Exception {
        List<SavedComparison> cells = new ArrayList<>();
        for (int bits : List.of(100, 400)) {
            cells.add(Samples.comparison(Settings.of(Channels.rps(), new Lengths(bits, bits)), 0, 100));
            cells.add(Samples.comparison(Settings.of(Channels.rll(1), new Lengths(bits, 0)), 0, 100));
        }
        open(write("one-sided.html", cells), 1200);
        assertThat(screen.text("document.querySelector('#above-bound').textContent"))
                .contains("Left out for other lengths: rll:d=1;");
        assertQuiet();
    }

    @Test
    void selectorsShowOtherSettingsWithTheirFlaws() throws Exception {
        open(sweep, 1200);
        assertThat(screen.text("document.querySelector('#summary summary').textContent"))
                .isEqualTo("Cells: 4 partial, 9 declined, 9 ended by an error, 8 with failed trials");
        browser().evaluate("probe.choose('nav', 'noise', 1)");
        assertThat(screen.text("document.querySelector('main .warning').textContent"))
                .contains("40 of 100 trials failed (40 wrong-message)");
        assertThat(screen.texts("ranking"))
                .as("no bound holds under noise")
                .noneMatch(label -> label.contains("bound"));
        browser().evaluate("probe.choose('nav', 'noise', 2)");
        assertThat(screen.charts(COLOURS.get(0)))
                .as("no trial survived")
                .containsOnlyKeys("noise", "noisy-rounds", "region", "automaton");
        browser().evaluate("probe.choose('nav', 'bits', 3)");
        assertThat(screen.text("document.querySelector('main').textContent"))
                .contains("partial: 100 of 400 trials", "--bits 2000:500");
        assertQuiet();
    }

    @Test
    void hidingACodingLetsTheOthersFillTheAxis() throws Exception {
        open(sweep, 1200);
        browser().evaluate("probe.choose('#above-bound', 'Scale', 1)");
        assertThat(screen.texts("above-bound")).contains("500");
        screen.mouse("probe.text('above-bound', '__proto__')", "mouseMoved", "mousePressed", "mouseReleased");
        assertThat(screen.text("probe.eventually(() => probe.text('above-bound', '30')?.textContent)"))
                .isEqualTo("30");
        assertThat(screen.charts(COLOURS.get(3)))
                .containsEntry("above-bound", 0)
                .containsEntry("per-bit", 7);
        assertQuiet();
    }

    @Test
    void oneComparisonOnALargeChannelHasOnlyItsCharts() throws Exception {
        Settings settings = Settings.of(Channels.named("rll:d=2,k=20"), new Lengths(100, 0));
        open(write("one.html", List.of(Samples.comparison(settings, 0, 100))), 1200);
        assertThat(screen.charts(COLOURS.get(0))).containsOnlyKeys("ranking", "close-up", "distributions", "region");
        assertThat(screen.text("document.querySelector('#automaton').textContent"))
                .contains("21 states, and the limit is 16");
        assertQuiet();
    }

    @Test
    void theChecksNoticeADamagedPage() throws Exception {
        String html = Files.readString(sweep);
        open(Files.writeString(folder.resolve("script.html"), html.replace("show(opening());", "")), 1200);
        assertThatThrownBy(this::assertEveryChartDrawn).isInstanceOf(AssertionError.class);
        assertThat(browser().complaints()).anyMatch(line -> line.contains("Content Security Policy"));

        open(sweep, 1200);
        browser().evaluate("document.querySelector('#region svg').style.display = 'none'");
        assertThatThrownBy(this::assertEveryChartDrawn).hasMessageContaining("region");
        browser().evaluate("document.querySelector('#numbers').innerHTML = '<i>not here</i>'; console.error('oops')");
        assertThatThrownBy(this::assertNoInjectedElements).isInstanceOf(AssertionError.class);
        assertThatThrownBy(this::assertQuiet).hasMessageContaining("oops");
    }

    @Test
    void aRequestIsNoticedAndThePolicyStopsIt() throws Exception {
        AtomicInteger served = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            served.incrementAndGet();
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        server.start();
        try {
            String url = "http://localhost:" + server.getAddress().getPort() + "/dot";
            String html = Files.readString(sweep).replace("<main>", "<img src='" + url + "'><main>");
            open(Files.writeString(folder.resolve("guarded.html"), html), 1200);
            assertThat(served).hasValue(0);
            open(Files.writeString(folder.resolve("open.html"), html.replace("http-equiv", "name")), 1200);
            assertThat(served).hasValue(1);
            assertThat(browser().requests()).containsExactly(url);
        } finally {
            server.stop(0);
        }
    }

    @Test
    void aMissingBrowserSkipsExceptInCi() {
        assertThatThrownBy(() -> Chromium.find(folder.toString(), false)).isInstanceOf(TestAbortedException.class);
        assertThatThrownBy(() -> Chromium.find(folder.toString(), true)).isInstanceOf(AssertionError.class);
    }

    private void assertEveryChartDrawn() throws Exception {
        assertThat(screen.charts(COLOURS.get(0))).containsExactlyInAnyOrderEntriesOf(SHAPES);
        assertThat(screen.charts("#ddd")).as("the start").containsEntry("automaton", 1);
        assertThat(screen.charts("#666")).as("arrowheads").containsEntry("automaton", 3);
    }

    private void assertNoInjectedElements() throws Exception {
        assertThat(screen.number("document.querySelectorAll('img, i, u, #automaton b, main script').length"))
                .isZero();
    }
}
