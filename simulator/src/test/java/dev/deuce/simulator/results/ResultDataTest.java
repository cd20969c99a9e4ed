package dev.deuce.simulator.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.Tail;
import dev.deuce.simulator.audit.TailResult;
import dev.deuce.simulator.audit.WorstCase;
import dev.deuce.simulator.audit.WorstCaseSearch;
import dev.deuce.simulator.audit.conformance.Conformance;
import dev.deuce.simulator.audit.conformance.ConformanceReport;
import dev.deuce.simulator.cli.Run;
import dev.deuce.simulator.judge.Judgement;
import dev.deuce.simulator.judge.TestResult;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An embedder who calls the API with the defaults of a command gets the files that the command prints. */
class ResultDataTest {
    private static final Lengths LENGTHS = new Lengths(4, 4);
    private static final Coding TERNARY = Codings.installed().find("ternary", Whitening.STANDARD);

    @TempDir
    Path folder;

    @Test
    void limits() throws IOException {
        assertSavedAs(
                "limits --exact 2",
                ResultData.ofLimits("rps", Channels.rps(), LENGTHS, OptionalInt.of(2), SymmetricNoise.NONE));
    }

    @Test
    void worstCase() throws IOException {
        WorstCase worst = new WorstCaseSearch(Channels.rps(), LENGTHS).run(TERNARY.prepare(Channels.rps(), LENGTHS));
        assertSavedAs(
                "worst-case --coding ternary", ResultData.ofWorstCase(worst, "ternary", "rps", Whitening.STANDARD, 1));
    }

    @Test
    void tail() throws IOException {
        TailResult tail = new Tail(TERNARY, Channels.rps(), LENGTHS).above(4, 10_000, 1);
        assertSavedAs("tail --coding ternary --target 4", ResultData.ofTail(tail, "ternary", "rps", LENGTHS, 4, 1));
    }

    @Test
    void check() throws IOException {
        ConformanceReport report = Conformance.named("ternary", List.of())
                .withLargest(LENGTHS)
                .withPatience(Duration.ofMinutes(10))
                .run();
        assertSavedAs(
                "check --coding ternary --plugin-timeout 600",
                ResultData.ofCheck(
                        report, List.of(), "ternary", "rps", LENGTHS, Whitening.STANDARD, 1, OptionalLong.empty()));
    }

    @Test
    void aJudgementNeedsANameForEachTestAndRoundsMemoryUp() throws IOException {
        TestResult.Usage measured = new TestResult.Usage(OptionalLong.of((1 << 20) + 1), "");
        TestResult.Usage unknown = new TestResult.Usage(OptionalLong.empty(), "");
        List<TestResult.Moves> moves = List.of(new TestResult.Moves("PK", "PK", true));
        Judgement judgement = new Judgement(
                List.of(new TestResult(Optional.empty(), moves, Duration.ofMillis(1500), measured, unknown)));
        StringWriter csv = new StringWriter();

        ResultData.ofJudgement(judgement, List.of("=first"), Map.of()).writeCsv(csv);

        assertThat(csv.toString()).endsWith("\n'=first,accepted,10,1,2,2,1.5,2,,,,,\n");
        assertThatIllegalArgumentException().isThrownBy(() -> ResultData.ofJudgement(judgement, List.of(), Map.of()));
    }

    private void assertSavedAs(String command, ResultData data) throws IOException {
        for (String format : List.of("json", "csv")) {
            Path file = folder.resolve("result." + format);
            data.save(file);
            Run run = Run.of((command + " --bits 4 --format " + format).split(" ", -1));
            assertThat(Files.readString(file)).isNotEmpty().isEqualTo(run.out());
        }
    }
}
