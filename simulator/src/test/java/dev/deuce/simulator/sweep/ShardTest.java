package dev.deuce.simulator.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.codings.Codings;
import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Situation;
import dev.deuce.codings.split.Split;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.Weights;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Coding;
import dev.deuce.simulator.cli.Run;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.results.saved.SweepIndex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.interval.ClopperPearsonInterval;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShardTest {
    private static final String GRID =
            "{channels: rps, codings: [ternary, naive], bits: 20, noise: 0.01, seed: [1, 2, 3], trials: 40}";

    @TempDir
    Path folder;

    private Path out() {
        return folder.resolve("out");
    }

    private static void atOnce(Sweep sweep, Path out, List<Shard> shards) throws Exception {
        ExecutorService pool = Executors.newCachedThreadPool();
        try {
            for (Future<Sweep.Summary> shard : pool.invokeAll(shards.stream()
                    .<Callable<Sweep.Summary>>map(shard -> () -> sweep.run(out, shard, 1, progress -> {}))
                    .toList())) {
                shard.get();
            }
        } finally {
            pool.shutdown();
        }
    }

    private static List<Shard> all(int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> new Shard(index, count))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 7})
    void shardsThatRunAtOnceAndTwiceLeaveTheFilesOfOneProcess(int count) throws Exception {
        Sweep sweep = Sweeps.read(folder, GRID);
        Path alone = folder.resolve("alone");
        Sweeps.run(sweep, alone, 2);

        atOnce(
                sweep,
                out(),
                Stream.concat(all(count).stream(), all(count).stream()).toList());

        assertThat(out().resolve(Sweep.TABLE)).doesNotExist();
        assertThat(out().resolve(SweepIndex.FILE)).hasSameBinaryContentAs(alone.resolve(SweepIndex.FILE));
        assertThat(Sweeps.run(sweep, out(), 1).trials()).isZero();
        assertThat(Sweeps.table(out())).isEqualTo(Sweeps.table(alone));
    }

    @ParameterizedTest
    @CsvSource({"grid.yaml, sweep", "resilient/grid.yaml, resilient/sweep"})
    void theFoldersOfEarlierReleasesContinueAsTheyDoWithoutShards(String grid, String stored) throws Exception {
        Sweep sweep = Sweep.read(StoredFilesTest.STORED.resolve(grid));
        Path alone = StoredFilesTest.copy(StoredFilesTest.STORED.resolve(stored), folder.resolve("alone"));
        Sweeps.run(sweep, alone, 2);

        atOnce(sweep, StoredFilesTest.copy(StoredFilesTest.STORED.resolve(stored), out()), all(3));

        assertThat(SweepIndex.read(out())).isEqualTo(SweepIndex.read(alone));
        assertThat(Sweeps.run(sweep, out(), 1).trials()).isZero();
        assertThat(Sweeps.table(out())).isEqualTo(Sweeps.table(alone));
    }

    @Test
    void aShardRunsEveryNthCellAndSparesTheDraftsAndTheDamageOfOthers() throws Exception {
        Sweep sweep = Sweeps.read(folder, GRID);
        sweep.run(out(), new Shard(7, 8), 1, progress -> {});
        List<Path> cells = SweepIndex.read(out()).cells().stream()
                .map(id -> SweepIndex.cellFile(out(), id))
                .toList();
        Path draft = Files.createFile(cells.get(0).resolveSibling(".deuce-000000000000-1-" + new UUID(0, 0)));
        Files.writeString(cells.get(0), "damaged");

        assertThat(sweep.run(out(), new Shard(1, 4), 1, progress -> {}).trials())
                .isEqualTo(80);

        assertThat(cells).map(Files::exists).containsExactly(true, true, false, false, false, true);
        assertThat(draft).exists();
        assertThatIOException()
                .isThrownBy(() -> sweep.run(out(), new Shard(0, 4), 1, progress -> {}))
                .withMessageContaining("delete that file");
    }

    /** The slower of two processes with the same shard is stopped after its first save was due. */
    @Test
    @Tag("slow")
    void aSlowerProcessNeverReplacesAFinishedCell() throws Exception {
        AtomicBoolean slow = new AtomicBoolean(true);
        Coding gated = SplitCoding.of("gated", Channels.rps(), new Function<>() {
            private final Plan plan =
                    Plan.of(Channels.rps(), state -> new Split(Weights.of(1, 0, 0), Weights.of(1, 0, 0)));

            @Override
            public Plan apply(Situation now) {
                LockSupport.parkNanos(slow.get() ? 10_000_000 : 0);
                return plan;
            }
        });
        Path grid = Files.writeString(
                folder.resolve("grid.yaml"), "{channels: rps, codings: gated, bits: 1, roundCap: 1, trials: 2000}");
        Sweep sweep = Sweep.read(grid, Codings.of(List.of(gated)), List.of(), null);
        Path finished = folder.resolve("finished");
        slow.set(false);
        Sweeps.run(sweep, finished, 1);
        slow.set(true);
        String id = SweepIndex.read(finished).cells().get(0);
        AtomicInteger ticks = new AtomicInteger();

        assertThatThrownBy(() -> sweep.run(out(), new Shard(0, 1), 1, progress -> {
                    if (ticks.incrementAndGet() == 1) {
                        assertThatCode(() ->
                                        Files.copy(SweepIndex.cellFile(finished, id), SweepIndex.cellFile(out(), id)))
                                .doesNotThrowAnyException();
                    } else if (ticks.get() == 3) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(SweepIndex.cellFile(out(), id)).hasSameBinaryContentAs(SweepIndex.cellFile(finished, id));
    }

    @ParameterizedTest
    @CsvSource({
        "4/4, from 0/4 to 3/4",
        "0/0, at least 1",
        "1, I/N",
        "/4, I/N",
        "-1/4, I/N",
        "1/2/3, I/N",
        "1/99999999999, I/N"
    })
    void aMalformedShardIsRefusedBeforeAnyWork(String shard, String cause) throws IOException {
        Path grid = Files.writeString(folder.resolve("grid.yaml"), GRID);
        Run run = Run.of("sweep", grid.toString(), "--out", out().toString(), "--shard=" + shard);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
        assertThat(out()).doesNotExist();
    }

    @Test
    void otherSettingsAreRefused() throws Exception {
        Sweeps.read(folder, GRID).run(out(), new Shard(0, 2), 1, progress -> {});

        assertThatIOException()
                .isThrownBy(() ->
                        Sweeps.read(folder, GRID.replace("40", "50")).run(out(), new Shard(1, 2), 1, progress -> {}))
                .withMessageContaining("'trials' is 40 there and 50 now");
    }

    @Test
    void aReportPoolsTheSeedsThatAreThereAndSaysWhatIsMissing() throws Exception {
        Sweep sweep = Sweeps.read(folder, GRID);
        atOnce(sweep, out(), all(3).subList(0, 2));
        Path page = folder.resolve("page.html");

        Run run = Run.of("report", out().toString(), "--out", page.toString(), "--pool-seeds");

        JsonNode data = new ObjectMapper()
                .readTree(
                        Files.readString(page).split("id=\"data\"[^>]*>", 2)[1].split("</script>", 2)[0]);
        long failures = SavedComparison.read(out()).stream()
                .limit(2)
                .mapToLong(cell -> cell.results().rows().get(0).tally().failures())
                .sum();
        assertThat(run.err()).contains("partial", "2 of its cells");
        assertThat(data.get("notBegun").asInt()).isEqualTo(2);
        assertThat(data.get("cells")).hasSize(2);
        assertThat(data.at("/cells/0/trials").asInt()).isEqualTo(80);
        assertThat(data.at("/cells/0/failures").asLong()).isPositive().isEqualTo(failures);
        assertThat(data.at("/cells/0/failureRateCi/1").asDouble())
                .isCloseTo(
                        new ClopperPearsonInterval()
                                .createInterval(80, (int) failures, 0.95)
                                .getUpperBound(),
                        within(1e-6));
        assertThat(data.at("/cells/0/command").asText()).contains("--trials 40 --seed 1");
    }
}
