package dev.deuce.simulator.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class ProgressTest {
    /** Returns what a run prints that refreshes once a second. */
    private static String printed(OptionalInt terminal, int seconds) {
        StringWriter err = new StringWriter();
        Progress.Display display = new Progress.Display(new PrintWriter(err), () -> terminal);
        for (int second = 0; second <= seconds; second++) {
            display.show("trials [=>  ] " + second, Duration.ofSeconds(second));
        }
        return err.toString();
    }

    @Test
    void aShortRunShowsNothing() {
        assertThat(printed(OptionalInt.of(80), 1)).isEmpty();
        assertThat(printed(OptionalInt.empty(), 9)).isEmpty();
    }

    @Test
    void aTerminalGetsOneLineThatChanges() {
        assertThat(printed(OptionalInt.of(80), 3)).isEqualTo("\rtrials [=>  ] 2\rtrials [=>  ] 3");
    }

    @Test
    void aLogGetsOnePlainLineAMinute() {
        assertThat(printed(OptionalInt.empty(), 180).lines()).containsExactly("trials 10", "trials 70", "trials 130");
    }

    @Test
    void aLineStaysShortOfTheTerminalsLastColumn() {
        assertThat(printed(OptionalInt.of(12), 2)).isEqualTo("\rtrials [=> ");
    }
}
