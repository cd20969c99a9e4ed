package dev.deuce.simulator.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.internal.SweepIndex;
import dev.deuce.simulator.internal.files.OutputFile;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.results.SavedComparison;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** A report gives the terminal's numbers, and says no more than the trials show. */
class StatementsInBrowserTest extends InBrowser {
    private static final Settings SHORT = Settings.of(Samples.small("small"), new Lengths(100, 100));

    @Test
    void roundsTiesToEvenAndBoundsDown() throws Exception {
        // The means are 100.125, 100.135 and 100.165. Only the first is a tie in binary too.
        show(Samples.of(
                SHORT,
                64.35,
                Samples.row("a", Map.of(100L, 175L, 101L, 25L)),
                Samples.row("b", Map.of(100L, 173L, 101L, 27L)),
                Samples.row("c", Map.of(100L, 167L, 101L, 33L))));
        assertThat(screen.column("mean")).containsExactly("100.12", "100.14", "100.16");
        assertThat(screen.texts("ranking")).contains("100.12 ± 0.05", "lower bound 64.35");

        Settings million = Settings.of(SHORT.channel(), new Lengths(500_000, 500_000));
        show(Samples.of(million, 485_000.9, Samples.row("a", Map.of(490_000L, 5L, 490_001L, 5L))));
        assertThat(screen.column("mean")).containsExactly("490000");
        assertThat(screen.texts("ranking")).contains("lower bound 485000");
    }

    @Test
    void failureRatesHaveALogarithmicAxisAndIntervalsInTheTable() throws Exception {
        List<SavedComparison> cells = new ArrayList<>();
        for (long failures : List.of(0L, 3L, 300L)) {
            Tally tally = Tally.of(
                    Map.of(100L, 1000 - failures),
                    failures == 0 ? Map.of() : Map.of(Failure.Kind.WRONG_MESSAGE, failures),
                    Map.of());
            Settings noisy = SHORT.withNoise(new SymmetricNoise((double) (failures + 2) / 1e5));
            cells.add(Samples.of(noisy, 90, new Results.Row("a", OptionalLong.empty(), tally)));
        }
        show(cells.toArray(SavedComparison[]::new));
        String place = "probe.between('noise', probe.fromLeft('noise', '#e69f00')[%d], 'y', '%s', '%s')";
        assertThat(screen.number(place.formatted(0, "1", "0"))).isCloseTo(1, within(0.02));
        assertThat(screen.number(place.formatted(1, "0.001", "0.01"))).isCloseTo(Math.log10(3), within(0.04));
        // With no failure in n trials the upper end is 1 - 0.025^(1/n).
        assertThat(screen.column("its 95% interval")).containsExactly("0.000000 to 0.003682");
    }

    @Test
    void aPartialSweepAndAMissedPrecisionAreNamedInsideTheFigure() throws Exception {
        Path root = folder.resolve("unfinished");
        Files.createDirectories(root.resolve(SweepIndex.CELLS));
        List<Results.Row> rows = List.of(
                Samples.row("precise", Map.of(100L, 50L, 101L, 50L)),
                Samples.row("wide", Map.of(100L, 50L, 120L, 50L)),
                Samples.row("few", Map.of(130L, 29L)));
        for (int i = 0; i < rows.size(); i++) {
            Samples.of(SHORT, 90, rows.get(i)).save(SweepIndex.cellFile(root, "" + i));
        }
        SweepIndex index = new SweepIndex(Map.of("precision", "0.5"), List.of("0", "1", "2", "3"));
        OutputFile.write(root.resolve(SweepIndex.FILE), index::writeJson);
        Report.read(root).save(folder.resolve("unfinished.html"));
        open(folder.resolve("unfinished.html"), 1200);
        assertThat(screen.text("document.querySelector('main .warning').textContent"))
                .isEqualTo("wide missed the precision of ±0.5 rounds in 100 trials"
                        + "few missed the precision of ±0.5 rounds in 29 trials");
        assertThat(Files.readString(saveSvg("ranking")))
                .contains("the sweep is unfinished, with 1 cell not begun", "missed in 2 of 3 cells");

        show(Samples.comparison(SHORT, 0, 400));
        assertThat(screen.texts("region")).contains("Partial: trials are missing in 4 of 4 cells here.");
    }

    @Test
    void aMeanWithinItsErrorOfTheBoundHasNoSign() throws Exception {
        Results.Row close = Samples.row("close", Map.of(95L, 50L, 105L, 50L));
        Results.Row far = Samples.row("far", Map.of(105L, 50L, 115L, 50L));
        show(Samples.of(SHORT, 100.07, close, far));
        assertThat(screen.column("above bound")).containsExactly("within error", "9.93");
        assertThat(screen.texts("ranking")).containsOnlyOnce("within error of the bound");
    }

    @Test
    void aClaimIsCalledOneAndFlaggedBelowTheBound() throws Exception {
        Tally tally = Tally.of(Map.of(100L, 9L), Map.of(), Map.of());
        show(Samples.of(
                SHORT,
                90,
                new Results.Row("proved", OptionalLong.of(130), tally, false, OptionalLong.empty()),
                new Results.Row("modest", OptionalLong.of(120), tally, true, OptionalLong.of(110)),
                new Results.Row("bold", OptionalLong.of(105), tally, true, OptionalLong.of(110))));
        assertThat(screen.column("guarantee")).containsExactly("130", "–", "–");
        assertThat(screen.column("claim")).containsExactly("–", "120", "105");
        assertThat(screen.text("document.querySelector('main .warning').textContent"))
                .isEqualTo(
                        "bold its claim of at most 105 rounds is false: it is below the proved bound on the worst case");
    }

    @Test
    void theDefaultTargetIsShownOnlyForTheContest() throws Exception {
        Results.Row row = Samples.row("a", Map.of(4990L, 5L, 5010L, 5L));
        show(
                Samples.of(Settings.of(Channels.rps(), new Lengths(5000, 5000)), 4853, row),
                Samples.of(Settings.of(Channels.rps(), new Lengths(4999, 4999)), 4852, row));
        assertThat(screen.texts("ranking")).contains("target 5000");
        assertThat(screen.column("over target")).containsExactly("5");
        browser().evaluate("probe.choose('nav', 'bits', 1)");
        assertThat(screen.text("document.querySelector('main').textContent")).doesNotContain("target");
    }

    @Test
    void boundsSayThatDeadEndsCountAsForbidden() throws Exception {
        Channel trap = Channel.builder("trap", List.of("x", "y", "z"), List.of("-"), List.of("open", "shut"))
                .allow("open", "x", "-", "open")
                .allow("open", "y", "-", "open")
                .allow("open", "z", "-", "shut")
                .build();
        show(Samples.of(Settings.of(trap, new Lengths(100, 0)), 100, Samples.row("a", Map.of(101L, 9L))));
        assertThat(screen.text("document.querySelector('#ranking .note').textContent"))
                .contains("dead end");
    }

    @Test
    void cellsThatDifferOnlyInTheirSeedStayApart() throws Exception {
        // As doubles these seeds are equal.
        show(
                Samples.of(SHORT.withSeed(Long.MAX_VALUE), 90, Samples.row("a", Map.of(100L, 9L))),
                Samples.of(SHORT.withSeed(Long.MAX_VALUE - 1), 90, Samples.row("a", Map.of(101L, 9L))));
        assertThat(screen.column("mean")).containsExactly("100.00");
        browser().evaluate("probe.choose('nav', 'seed', 1)");
        assertThat(screen.column("mean")).containsExactly("101.00");
        assertThat(screen.text("document.querySelector('#ranking .setting').textContent"))
                .endsWith("seed " + (Long.MAX_VALUE - 1));
    }

    private void show(SavedComparison... comparisons) throws Exception {
        open(write("page.html", List.of(comparisons)), 1200);
        assertQuiet();
    }
}
