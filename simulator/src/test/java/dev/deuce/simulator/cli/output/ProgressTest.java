package dev.deuce.simulator.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressTest {
    /** Returns what a run prints that refreshes once a second. */
    private static String printed(boolean terminal, int seconds) {
        StringWriter err = new StringWriter();
        Progress.Display display = new Progress.Display(new PrintWriter(err), () -> terminal);
        for (int second = 0; second <= seconds; second++) {
            display.show("trials [=>  ] " + second, Duration.ofSeconds(second));
        }
        return err.toString();
    }

    @Test
    void aShortRunShowsNothing() {
        assertThat(printed(true, 1)).isEmpty();
        assertThat(printed(false, 9)).isEmpty();
    }

    @Test
    void aTerminalGetsOneLineThatChanges() {
        assertThat(printed(true, 3)).isEqualTo("\rtrials [=>  ] 2\rtrials [=>  ] 3");
    }

    @Test
    void aLogGetsOnePlainLineAMinute() {
        assertThat(printed(false, 180).lines()).containsExactly("trials 10", "trials 70", "trials 130");
    }
}
