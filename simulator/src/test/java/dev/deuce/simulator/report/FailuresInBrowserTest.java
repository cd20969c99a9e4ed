package dev.deuce.simulator.report;

import static dev.deuce.simulator.report.Samples.thousandTrials;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.BurstNoise;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.ErasureNoise;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.channel.TableNoise;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Tally;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.results.SavedComparison;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** A coding that fails never looks like a winner, on the page or in a saved figure. */
class FailuresInBrowserTest extends InBrowser {
    private static SavedComparison at(int bits, double noise, Results.Row... rows) {
        Settings settings = Settings.of(Channels.rps(), new Lengths(bits, bits)).withNoise(new SymmetricNoise(noise));
        return Samples.of(settings, 0.97 * bits, rows);
    }

    private static Results.Row sixtyTrials(String coding, long mean, long failures) {
        long half = (60 - failures) / 2;
        Tally tally = Tally.of(
                half == 0 ? Map.of() : Map.of(mean - 50, half, mean + 50, half),
                failures == 0 ? Map.of() : Map.of(Failure.Kind.WRONG_MESSAGE, failures),
                Map.of(),
                OptionalLong.empty());
        return new Results.Row(coding, OptionalLong.empty(), tally, false, OptionalLong.empty(), List.of());
    }

    private void show(int width, SavedComparison... comparisons) throws Exception {
        open(write("page.html", List.of(comparisons)), width);
        assertQuiet();
    }

    private double height(String id, String text) throws Exception {
        return screen.number("probe.centre(probe.text('%s', '%s')).y".formatted(id, text));
    }

    @Test
    void theCodingThatDeliversLeadsAndTheOthersShowTheirFailures() throws Exception {
        show(
                1200,
                at(
                        5000,
                        0.0003,
                        sixtyTrials("hopeless", 0, 60),
                        sixtyTrials("fragile", 6300, 40),
                        sixtyTrials("sturdy", 6400, 0),
                        sixtyTrials("unlucky", 6390, 2)));

        assertThat(List.of(
                        height("ranking", "unlucky"),
                        height("ranking", "sturdy"),
                        height("ranking", "fragile"),
                        height("ranking", "hopeless")))
                .as("chance explains two failures in 60")
                .isSorted();
        assertThat(Files.readString(saveSvg("ranking")))
                .contains("2 of 60 failed", "40 of 60 failed", "60 of 60 failed");
        assertThat(screen.texts("close-up"))
                .contains(
                        "2 of 60 failed",
                        "Not drawn, failing more often: fragile.",
                        "Not drawn, every trial failed: hopeless.")
                .doesNotContain("fragile");
        assertThat(Files.readString(saveSvg("distributions"))).contains("fragile: 40 of 60 failed", "hopeless");
        assertThat(screen.column("failed")).containsExactly("2", "0", "40", "60");
        assertThat(screen.collisions()).isEmpty();
    }

    private static SavedComparison under(NoiseModel noise, long failures) {
        Tally tally = Tally.of(
                Map.of(900L, 1000 - failures),
                Map.of(Failure.Kind.DETECTED_MISMATCH, failures),
                Map.of(),
                OptionalLong.of(20 * failures));
        return Samples.of(
                Settings.of(Channels.rps(), new Lengths(500, 500)).withNoise(noise),
                490,
                new Results.Row("mine", OptionalLong.empty(), tally, false, OptionalLong.empty(), List.of("A note.")));
    }

    @Test
    void bothErrorRatesAreDrawnAgainstTheRateOfAModelThatVaries() throws Exception {
        show(
                1200,
                under(new BurstNoise(0.01, 5), 2),
                under(new BurstNoise(0.01, 40), 50),
                under(new ErasureNoise(0.1), 1));

        for (String figure : List.of("noise", "bit-errors")) {
            assertThat(screen.texts(figure)).contains("mean length of a burst (log scale)", "5", "40");
            assertThat(Files.readString(saveSvg(figure))).contains("not on this axis", "erasure:rate=0.1");
        }
        assertThat(screen.column("bit error rate")).containsExactly("4.00e-5");
        assertThat(screen.collisions()).isEmpty();
    }

    @Test
    void tablesAreDrawnAgainstTheShareOfMovesThatTheyMishear() throws Exception {
        show(
                1200,
                under(TableNoise.of("mild", new double[][] {{0.97, 0.03, 0}, {0, 1, 0}, {0, 0, 1}}), 2),
                under(TableNoise.of("harsh", new double[][] {{0.7, 0.3, 0}, {0, 1, 0}, {0, 0, 1}}), 90));

        assertThat(screen.texts("bit-errors")).contains("share of moves misheard (log scale)", "0.01", "0.1");
    }

    @Test
    void curvesNameTheFailuresAndTheCellsWithoutSurvivors() throws Exception {
        show(
                1200,
                at(5000, 0.01, thousandTrials("a", 6000, 300), thousandTrials("b", 7000, 0)),
                at(5000, 0.1, thousandTrials("a", 0, 1000), thousandTrials("b", 0, 1000)),
                at(500, 0.01, thousandTrials("a", 600, 30), thousandTrials("b", 700, 0)));

        assertThat(Files.readString(saveSvg("noisy-rounds")))
                .contains("rounds leave out: a 300 of 1000.", "Not drawn, every trial failed: a, b (noise 0.1).");
        assertThat(screen.texts("noisy-rounds")).as("a tick for the level").contains("0.1");
        assertThat(Files.readString(saveSvg("per-bit")))
                .contains("rounds leave out: a up to 300 of 1000.", "ringed: some trials failed");
    }

    @Test
    void hidingACodingKeepsTheEstimateInsideTheAxesAndDropsItsKeys() throws Exception {
        show(
                1200,
                at(5000, 0.01, thousandTrials("resilient", 6540, 0), thousandTrials("other", 4800, 0)),
                at(5000, 0.05, thousandTrials("resilient", 7230, 0), thousandTrials("other", 4900, 0)));
        String key = "resilient, built for the noise that it meets";
        assertThat(screen.texts("noisy-rounds")).contains(key);

        screen.mouse("probe.text('noisy-rounds', 'resilient')", "mouseMoved", "mousePressed", "mouseReleased");

        assertThat(screen.texts("noisy-rounds")).doesNotContain(key);
        String end = "probe.endBetween('noisy-rounds', probe.lines('noisy-rounds', '#222')[0], 1, '5000', '7000')";
        assertThat(5000 + 2000 * screen.number(end)).isBetween(6930.0, 6990.0);
    }

    @Test
    void namesStayInViewWhenTheTableScrollsOnAPhone() throws Exception {
        show(375, at(5000, 0.01, thousandTrials("a", 6000, 300)));
        String name = "document.querySelector('#numbers th[scope=row]')";
        String last = name + ".parentNode.lastChild";
        assertThat(screen.number("probe.centre(" + last + ").x")).isGreaterThan(375);

        assertThat(screen.number("probe.reveal(" + last + ").x")).isLessThan(375);
        assertThat(screen.number(name + ".getBoundingClientRect().left")).isBetween(0.0, 60.0);
    }
}
