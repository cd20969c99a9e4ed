package dev.deuce.simulator.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.deuce.simulator.results.saved.SweepIndex;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MinFailuresTest {
    private static final String GRID = "channels: rps\ncodings: ternary\nbits: 20\n";
    private static final String GOAL = "minFailures: 20\nmaxTrials: 300\n";

    @TempDir
    Path folder;

    private Sweep.Summary run(String keys, String out, int threads) throws Exception {
        return Sweeps.run(Sweeps.read(folder, GRID + keys), folder.resolve(out), threads);
    }

    @Test
    void aCellStopsAtTheFirstLookWithItsFailuresOnAnyThreads() throws Exception {
        String keys = GOAL + "noise: [0, 0.005, 0.5]";
        Path out = folder.resolve("out");

        assertThat(run(keys, "out", 1).cells())
                .extracting(Sweep.Ending::shortOfFailures)
                .containsExactly(true, false, false);
        run(keys, "parallel", 5);

        assertThat(Sweeps.table(folder.resolve("parallel"))).isEqualTo(Sweeps.table(out));
        assertThat(Sweeps.column(out, "minFailuresReached")).containsExactly("false", "true", "true");
        assertThat(Sweeps.column(out, "minFailures")).containsOnly("20");
        List<String> trials = Sweeps.column(out, "trials");
        assertThat(trials).startsWith("300").endsWith("20");
        List<String> looks = List.of("20", "25", "31", "38", "47", "58", "72", "90", "112", "140", "175", "218", "272");
        int last = looks.indexOf(trials.get(1));
        assertThat(failuresIn(looks.get(last - 1))).isLessThan(20);
        assertThat(failuresIn(looks.get(last))).isGreaterThanOrEqualTo(20);
        assertThat(run(keys, "out", 2).trials()).isZero();
    }

    @Test
    void aCellKilledJustBeforeItsLastLookEndsTheSame() throws Exception {
        String keys = GOAL + "noise: 0.005";
        Path out = folder.resolve("out");
        long killedAt = run(keys, "out", 2).trials() - 1;
        String table = Sweeps.table(out);
        assertThat(failuresIn(Long.toString(killedAt))).isGreaterThanOrEqualTo(20);
        String id = SweepIndex.read(out).cells().get(0);
        Files.writeString(
                SweepIndex.cellFile(out, id),
                Files.readString(SweepIndex.cellFile(folder.resolve(Long.toString(killedAt)), id))
                        .replaceFirst("\"trials\" : " + killedAt, "\"trials\" : 300")
                        .replace("\"partial\" : false", "\"partial\" : true"));

        assertThat(run(keys, "out", 2).trials()).isOne();
        assertThat(Sweeps.table(out)).isEqualTo(table);
    }

    @Test
    void trialsIsAnotherNameForTheCapAndAFolderKeepsItsGoal() throws Exception {
        run(GOAL + "noise: 0.5", "out", 1);

        assertThat(run(GOAL.replace("maxTrials", "trials") + "noise: 0.5", "out", 1)
                        .trials())
                .isZero();
        assertThatIOException()
                .isThrownBy(() -> run(GOAL + "trials: 100", "out", 1))
                .withMessageContaining("both give the cap");
        assertThatIOException()
                .isThrownBy(() -> run(GOAL.replace("20", "30"), "out", 1))
                .withMessageContaining("'minFailures' is 20 there and 30 now");
    }

    /** Counts by a sweep of fixed length, in a folder named after that length. */
    private long failuresIn(String trials) throws Exception {
        run("noise: 0.005\ntrials: " + trials, trials, 1);
        return Long.parseLong(Sweeps.column(folder.resolve(trials), "failures").get(0));
    }
}
