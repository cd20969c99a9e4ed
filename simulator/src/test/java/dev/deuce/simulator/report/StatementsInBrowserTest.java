package dev.deuce.simulator.report;

import static dev.deuce.simulator.report.Samples.thousandTrials;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.DirectionalNoise;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.results.saved.SweepIndex;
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

        show(Samples.of(SHORT, 99.9999999999901, Samples.row("a", Map.of(100L, 175L, 101L, 25L))));
        assertThat(screen.texts("ranking")).as("an exact bound less its margin").contains("lower bound 100.00");

        Settings million = Settings.of(SHORT.channel(), new Lengths(500_000, 500_000));
        show(Samples.of(million, 485_000.9, Samples.row("a", Map.of(490_000L, 5L, 490_001L, 5L))));
        assertThat(screen.column("mean")).containsExactly("490000");
        assertThat(screen.texts("ranking")).contains("lower bound 485000");
    }

    @Test
    void failureRatesHaveALogarithmicAxisAndIntervalsInTheTable() throws Exception {
        List<SavedComparison> cells = new ArrayList<>();
        for (long failures : List.of(0L, 3L, 300L)) {
            Settings noisy = SHORT.withNoise(new SymmetricNoise((double) (failures + 2) / 1e5));
            cells.add(Samples.of(noisy, 90, thousandTrials("a", 100, failures)));
        }
        show(cells.toArray(SavedComparison[]::new));
        String place = "probe.between('noise', %s, 'y', '0.001', '0.01')";
        assertThat(screen.number(place.formatted("probe.fromLeft('noise', '#e69f00')[0]")))
                .isCloseTo(Math.log10(3), within(0.04));
        // With no failure in n trials the upper end is 1 - 0.025^(1/n).
        assertThat(screen.column("its 95% interval")).containsExactly("0.000000 to 0.003682");
        assertThat(screen.number(place.formatted("probe.hollow('noise', '#e69f00')[0]")))
                .isCloseTo(Math.log10(3.682), within(0.04));
        assertThat(screen.number("probe.lines('noise', '#e69f00').length"))
                .as("the curve and one arrow")
                .isEqualTo(2);
        assertThat(screen.number(place.formatted("probe.lines('noise', '#e69f00')[1]")))
                .as("it points down")
                .isBetween(0.3, 0.5);
        assertThat(screen.texts("noise"))
                .contains("arrow: no failure seen, upper limit")
                .doesNotContain("0");
        assertThat(screen.number("probe.between('noise', probe.text('noise', '0.00005'), 'x', '0.00002', '0.00302')"))
                .isCloseTo(Math.log(2.5) / Math.log(151), within(0.01));
    }

    @Test
    void roundsAgainstNoiseJoinTheMatchedDesignsBesideTheEstimate() throws Exception {
        Settings contest = Settings.of(Channels.rps(), new Lengths(5000, 5000));
        show(
                Samples.of(
                        contest.withNoise(new SymmetricNoise(0.01)),
                        4853,
                        thousandTrials("resilient:noise=0.01", 6600, 0),
                        thousandTrials("resilient:noise=5e-2", 7400, 0)),
                Samples.of(
                        contest.withNoise(new SymmetricNoise(0.05)),
                        4853,
                        thousandTrials("resilient:noise=0.01", 6600, 900),
                        thousandTrials("resilient:noise=5e-2", 7400, 1)));

        String end =
                "6600 + 800 * probe.endBetween('noisy-rounds', probe.lines('noisy-rounds', '%s')[0], %d, '6600', '7400')";
        assertThat(screen.number(end.formatted("#666", 0))).isCloseTo(6600, within(10.0));
        assertThat(screen.number(end.formatted("#666", 1))).isCloseTo(7400, within(10.0));
        // The normal approximation for the mirror code, which sends each symbol twice.
        assertThat(screen.number(end.formatted("#222", 0))).isCloseTo(6435, within(20.0));
        assertThat(screen.number(end.formatted("#222", 1))).isCloseTo(6960, within(20.0));
        assertThat(screen.number("probe.hollow('noisy-rounds', '#e69f00').length"))
                .isOne();
        assertThat(screen.number("probe.hollow('noisy-rounds', '#56b4e9').length"))
                .isZero();
        assertThat(screen.collisions()).isEmpty();
        assertThat(Files.readString(saveSvg("noisy-rounds")))
                .contains("estimate at a failure rate of 0.001, not a bound", "built for the noise that it meets");
    }

    @Test
    void noiseThatDiffersByDirectionHasAnAxisOfItsOwn() throws Exception {
        show(
                Samples.of(SHORT.withNoise(new SymmetricNoise(0.01)), 90, thousandTrials("a", 100, 1)),
                Samples.of(SHORT.withNoise(new DirectionalNoise(0.02, 0)), 90, thousandTrials("a", 100, 2)));

        assertThat(screen.column("failed")).containsExactly("1");
        browser().evaluate("probe.choose('nav', 'noise', 1)");
        assertThat(screen.column("failed")).containsExactly("2");
        assertThat(screen.charts(COLOURS.get(0))).containsEntry("noise", 1 + 1).containsEntry("noisy-rounds", 1 + 1);
        assertThat(screen.texts("noise"))
                .contains(
                        "chance that a move of A is misheard (log scale)",
                        "Not drawn, a noise that is not on this axis: a (noise 0.01).");
    }

    @Test
    void aCellShortOfItsFailuresSaysSo() throws Exception {
        Path root = folder.resolve("failures");
        Files.createDirectories(root.resolve(SweepIndex.CELLS));
        Settings noisy = SHORT.withNoise(new SymmetricNoise(0.01));
        Samples.of(noisy, 90, thousandTrials("enough", 100, 5), thousandTrials("few", 100, 4))
                .save(SweepIndex.cellFile(root, "0"));
        OutputFile.write(
                root.resolve(SweepIndex.FILE), new SweepIndex(Map.of("minFailures", "5"), List.of("0"))::writeJson);
        Report.read(root).save(folder.resolve("failures.html"));
        open(folder.resolve("failures.html"), 1200);

        assertThat(screen.text("document.querySelector('main .warning').textContent"))
                .containsOnlyOnce("short of")
                .contains("few stopped at the cap on trials, short of 5 failures");
        assertThat(screen.texts("noise"))
                .contains("The cap on trials came before the failures asked for in 1 of 2 cells here.");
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
        Tally tally = Tally.of(Map.of(100L, 9L), Map.of(), Map.of(), OptionalLong.empty());
        show(Samples.of(
                SHORT,
                90,
                new Results.Row("proved", OptionalLong.of(130), tally, false, OptionalLong.empty(), List.of()),
                new Results.Row("modest", OptionalLong.of(120), tally, true, OptionalLong.of(110), List.of()),
                new Results.Row("bold", OptionalLong.of(105), tally, true, OptionalLong.of(110), List.of())));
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
        assertThat(screen.column("missed")).containsExactly("5");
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
