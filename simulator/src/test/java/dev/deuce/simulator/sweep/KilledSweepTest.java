package dev.deuce.simulator.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.results.saved.SweepIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Kills real processes; {@link Process#destroyForcibly} sends SIGKILL. */
@Tag("slow")
class KilledSweepTest {
    private static final String GRID =
            "{channels: rps, codings: [ternary, naive], bits: [30, 40, 50], precision: 0.05, maxTrials: 3000}";

    @TempDir
    Path folder;

    /** Runs a sweep whose codings pause in every trial, so that it cannot end before it is killed. */
    static final class Child {
        private Child() {}

        public static void main(String[] args) throws Exception {
            List<Slow> codings = Stream.of("ternary", "naive")
                    .map(name -> new Slow(name, Integer.parseInt(args[3])))
                    .toList();
            Sweep.read(Path.of(args[0]), Codings.of(codings), List.of(), null)
                    .run(Path.of(args[1]), Integer.parseInt(args[2]), progress -> {});
        }
    }

    private record Slow(String name, int fromBits) implements Coding {
        @Override
        public Protocol prepare(Channel channel, Lengths lengths) {
            Protocol inner = Codings.installed().find(name, Whitening.NONE).prepare(channel, lengths);
            return lengths.a() < fromBits
                    ? inner
                    : new Protocol() {
                        @Override
                        public Player player(Side side, Bits message) {
                            LockSupport.parkNanos(50_000_000);
                            return inner.player(side, message);
                        }

                        @Override
                        public String fingerprint() {
                            return inner.fingerprint();
                        }
                    };
        }
    }

    @Test
    @Timeout(240)
    void killedAtAnyMomentItEndsWithTheSameTable() throws Exception {
        Sweep sweep = Sweeps.read(folder, GRID);
        long all = Sweeps.run(sweep, folder.resolve("whole"), 1).trials();
        Path out = folder.resolve("out");

        kill(out, 1, 30, () -> Files.exists(out));
        kill(out, 3, 30, () -> saved(out).stream().anyMatch(Results::partial) && keptOut(sweep, out));
        kill(out, 2, 50, () -> saved(out).stream().anyMatch(results -> !results.partial()));
        long kept = saved(out).stream().mapToLong(Results::completed).sum();

        assertThat(Sweeps.run(sweep, out, 4).trials()).isEqualTo(all - kept);
        assertThat(Sweeps.table(out)).isEqualTo(Sweeps.table(folder.resolve("whole")));
    }

    private void kill(Path out, int threads, int slowFromBits, Callable<Boolean> moment) throws Exception {
        List<String> words = List.of(
                Child.class.getName(),
                folder.resolve("grid.yaml").toString(),
                out.toString(),
                "" + threads,
                "" + slowFromBits);
        Path log = folder.resolve("log");
        Process child = Jvm.command(List.of(), words)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            while (!moment.call()) {
                assertThat(child.isAlive()).as(Files.readString(log)).isTrue();
                Thread.sleep(5);
            }
        } finally {
            child.destroyForcibly().waitFor();
        }
    }

    private static boolean keptOut(Sweep second, Path out) {
        assertThatIOException()
                .isThrownBy(() -> Sweeps.run(second, out, 1))
                .withMessageContaining("another sweep is running");
        return true;
    }

    private static List<Results> saved(Path out) throws IOException {
        return Files.exists(out.resolve(SweepIndex.FILE))
                ? SavedComparison.read(out).stream()
                        .map(SavedComparison::results)
                        .toList()
                : List.of();
    }
}
