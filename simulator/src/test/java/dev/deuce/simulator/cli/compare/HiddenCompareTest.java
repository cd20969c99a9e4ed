package dev.deuce.simulator.cli.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.simulator.cli.Run;
import dev.deuce.simulator.results.SavedComparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HiddenCompareTest {
    private static String channel(Path folder, String heardByA, String heardByB) throws IOException {
        String text = "moves: {a: [0, 1], b: [0, 1]}\nstates: {open: [[open, open], [open, open]]}\nhears: {a: "
                + heardByA + ", b: " + heardByB + "}\n";
        return Files.writeString(folder.resolve("mine.yaml"), text).toString();
    }

    @Test
    void showsTheBoundAndTheReasonOfThoseThatDeclineOnce() {
        Run run = Run.of("compare", "--channel", "bmc", "--trials", "3");
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .containsPattern("proved lower bound +7202.10")
                .contains("Skipped naive, two-bit,")
                .containsOnlyOnce("is made for that")
                .doesNotContain("points", ">5000");
    }

    @Test
    void subdivisionRunsOnAnOrdinaryChannelOnlyIfItIsAskedFor() {
        assertThat(Run.of("compare", "--channel", "adder", "--bits", "8", "--trials", "2")
                        .out())
                .contains("arithmetic")
                .doesNotContain("subdivision");
        assertThat(Run.of("compare", "--bits", "8", "--trials", "2", "--codings", "naive,subdivision")
                        .out())
                .contains("Skipped subdivision: ");
    }

    @Test
    void aSavedComparisonKeepsWhatIsHeard(@TempDir Path folder) throws IOException {
        String channel = channel(folder, "[[0, 0], [0, 1]]", "[[0, 0], [0, 1]]");
        Run run =
                Run.of("compare", "--channel", channel, "--trials=2", "--codings=subdivision:posts=0", "--format=json");
        Files.delete(Path.of(channel));
        SavedComparison saved = SavedComparison.read(Files.writeString(folder.resolve("saved.json"), run.out()))
                .get(0);
        assertThat(saved.results().failed()).isFalse();
        assertThat(saved.settings().limit().orElseThrow()).isCloseTo(7202.1, within(0.1));
        assertThat(saved.settings().worstCaseLimit()).hasValue(7203);
    }

    @Test
    void refusesNoiseAndASideThatCannotBeHeard(@TempDir Path folder) throws IOException {
        Run noisy = Run.of("compare", "--channel", "bmc", "--noise", "0.01");
        assertThat(noisy.status()).isEqualTo(2);
        assertThat(noisy.err()).contains("noise", "hides moves");
        Run unheard = Run.of("compare", "--channel", channel(folder, "[[0, 0], [0, 0]]", "[[0, 0], [1, 1]]"));
        assertThat(unheard.status()).isEqualTo(2);
        assertThat(unheard.err()).contains("side B has bits to send, but cannot be heard");
    }
}
