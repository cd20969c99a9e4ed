package dev.deuce.simulator.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.results.saved.SweepIndex;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final Lengths LENGTHS = new Lengths(100, 100);

    @Test
    void namesOpenNoTagAndTheLicenceIsKept() throws IOException {
        String html = html(Report.of(Samples.sweep()));
        assertThat(html)
                .doesNotContain("<img src=x", "<!--", "<i>")
                .contains("Licensed to the Apache Software Foundation");
        assertThat(data(html).at("/cells/0/coding").asText()).isEqualTo(Samples.MARKUP);
        assertThat(data(html).at("/cells/2/coding").asText()).isEqualTo(Samples.TEMPLATE);
    }

    @Test
    void anUnfinishedSweepSaysHowManyCellsHaveNotBegun(@TempDir Path folder) throws IOException {
        OutputFile.write(folder.resolve(SweepIndex.FILE), new SweepIndex(Map.of(), List.of("a", "b", "c"))::writeJson);
        assertThatThrownBy(() -> Report.read(folder)).hasMessageContaining("nothing to report");
        Files.createDirectory(folder.resolve(SweepIndex.CELLS));
        OutputFile.write(SweepIndex.cellFile(folder, "b"), on(Channels.rps())::writeJson);
        assertThat(data(html(Report.read(folder))).path("notBegun").asInt()).isEqualTo(2);
    }

    @Test
    void channelsOfTheSameNameStayApart() throws IOException {
        JsonNode data = data(html(Report.of(List.of(on(chain(0, 0)), on(chain(1, 0)), on(Channels.rps())))));
        assertThat(data.path("channels").findValuesAsText("label"))
                .containsExactly("chain (1, chain)", "chain (2, chain)", "rps");
    }

    @Test
    void binsAreEquallyWideAndLoseNoTrial() {
        assertThat(Bins.of(new TreeMap<>(Map.of(7L, 3L)))).isEqualTo(new Bins(7, 1, List.of(3L)));
        assertThat(Bins.of(new TreeMap<>(Map.of(0L, 1L, 29L, 1L))).counts()).hasSize(Bins.MOST);
        Bins wide = Bins.of(new TreeMap<>(Map.of(10L, 1L, 11L, 2L, 12L, 4L, 40L, 8L)));
        assertThat(wide.width()).isEqualTo(2);
        assertThat(wide.counts()).hasSize(16).startsWith(3L, 4L, 0L).endsWith(8L);
    }

    @Test
    void theArrowsOfRpsHoldTheTwentyOneAllowedPairs() {
        StateDiagram automaton = StateDiagram.of(Channels.rps());
        assertThat(automaton.arrows()).hasSize(7).allMatch(arrow -> arrow.count() == 3);
        assertThat(automaton.arrows())
                .filteredOn(arrow -> arrow.from() == automaton.start()
                        && automaton.states().get(arrow.to()).equals("a-leads"))
                .flatMap(StateDiagram.Arrow::pairs)
                .containsExactlyInAnyOrder(List.of("P", "K"), List.of("K", "N"), List.of("N", "P"));
    }

    @Test
    void theRegionOfRpsEndsAtItsOneWayCapacity() {
        Region region = Region.of(Channels.rps());
        assertThat(region.border().get(0).get(1)).isCloseTo(Math.log(1 + Math.sqrt(2)) / Math.log(2), within(1e-6));
        assertThat(region.sumBound()).isCloseTo(2.0601659, within(2e-6));
    }

    @Test
    void aRegionIsShadedOnlyIfPlayCanPassBetweenAllItsPolicies() {
        assertThat(Region.of(chain(1, 0)).convex()).as("one cycle").isTrue();
        assertThat(Region.of(chain(1, 1)).convex())
                .as("a start that is left for good")
                .isTrue();
        assertThat(Region.of(chain(0, 1)).convex())
                .as("two loops, with no way back")
                .isFalse();
    }

    /** Move x leads from state 0 to 1 and move y to {@code fromFirst}; both lead from 1 to {@code fromSecond}. */
    private static Channel chain(int fromFirst, int fromSecond) {
        return Channel.builder("chain", List.of("x", "y"), List.of("-"), List.of("0", "1"))
                .allow("0", "x", "-", "1")
                .allow("0", "y", "-", "" + fromFirst)
                .allow("1", "x", "-", "" + fromSecond)
                .allow("1", "y", "-", "" + fromSecond)
                .build();
    }

    private static SavedComparison on(Channel channel) {
        return Samples.comparison(Settings.of(channel, LENGTHS), 0, 100);
    }

    private static String html(Report report) throws IOException {
        StringWriter out = new StringWriter();
        report.writeHtml(out);
        return out.toString();
    }

    private static JsonNode data(String html) throws IOException {
        int start = html.indexOf('{', html.indexOf("<script id=\"data\""));
        return new ObjectMapper().readTree(html.substring(start, html.indexOf("</script>", start)));
    }
}
