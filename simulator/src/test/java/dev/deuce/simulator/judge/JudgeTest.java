package dev.deuce.simulator.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.deuce.core.channel.Side;
import dev.deuce.simulator.GrowingLimit;
import dev.deuce.simulator.contest.TestFile;
import dev.deuce.simulator.judge.TestResult.Fault;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real programs that misbehave. The time limit is far off, so a judge that waited for it would fail the test. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
@Tag("slow")
class JudgeTest {
    private static final String CORRECT = Scripts.CORRECT;
    private static final Duration FAR_OFF = Duration.ofHours(1);

    @TempDir
    Path folder;

    @AfterEach
    void leavesNoProcessBehind() throws IOException {
        assertThat(scripts().survivors()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
                    exit 0 => PROTOCOL_ERROR => case 1, round 1 => exit status 0
                    solve; begin; move P; exit 3 => RUNTIME_ERROR => case 2, round 2 => exit status 3
                    begin; echo P; kill -KILL $$ => RUNTIME_ERROR => case 1, round 2 => exit status 137 (signal 9)
                    begin; move P; printf '! 0'; exit 1 => RUNTIME_ERROR => case 1, round 2 => exit status 1
                    sleep 600 & note; exit 4 => RUNTIME_ERROR => case 1, round 1 => exit status 4
                    solve; solve; exit 1 => RUNTIME_ERROR => after case 2 => exit status 1
                    solve; solve; echo P => PROTOCOL_ERROR => after case 2 => more output, 'P'
                    begin; move P; echo "! $own"; exit 1 => WRONG_ANSWER => case 1, round 2 => from position 2 of the answer, got
                    begin; move P; echo "! ${peer}0" => WRONG_ANSWER => case 1, round 2 => length 4, got length 5
                    begin; move P; echo "!" => WRONG_ANSWER => case 1, round 2 => length 4, got length 0
                    exec sleep 600 >&- => PROTOCOL_ERROR => case 1, round 1 => a closed output
                    begin; echo "! $peer"; exec sleep 600 => PROTOCOL_ERROR => case 1, round 1 => still moves
                    begin; echo "! $own"; exit 1 => PROTOCOL_ERROR => case 1, round 1 => still moves
                    printf 'P\\033[2J\\n'; exit 1 => PROTOCOL_ERROR => case 1, round 1 => 'P<U+001B>[2J'
                    exec tr '\\0' P </dev/zero => PROTOCOL_ERROR => case 1, round 1 => over 1000000 bytes of one line
                    exec yes '' => PROTOCOL_ERROR => case 1, round 1 => over 1000000 bytes of blanks
                    """)
    void blamesTheSideAtFault(String script, Verdict verdict, String where, String what) throws Exception {
        for (Side side : Side.values()) {
            TestResult result = side == Side.A ? run(script, CORRECT) : run(CORRECT, script);
            assertThat(result.verdict()).isEqualTo(verdict);
            assertThat(result.points()).isZero();
            assertThat(message(result))
                    .startsWith("side " + side + ", " + where)
                    .contains(what);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CORRECT,
                "for i in 1 2; do begin; printf '\\r\\n P \\r\\n\\n'; read -r m; printf '!  %s \\t\\r\\n\\n' $peer; done",
                "solve; begin; move P; printf '! %s' $peer",
                "printf 'P\\n! %s\\n' $peer $peer",
                "solve; solve; exec cat",
                "head -c 100000000 /dev/zero >&2; solve; solve"
            })
    void accepts(String script) throws Exception {
        TestResult result = run(script, script);
        assertThat(result.fault()).isEmpty();
        assertThat(result.rounds()).containsExactly(1, 1);
        assertThat(result.points()).isEqualTo(10);
        assertThat(result.a().errorTail()).hasSizeLessThan(2100).doesNotContain("\0");
    }

    @Test
    void aLeadOfTwoCountsInTheLastRound() throws Exception {
        TestResult result = run("solve; printf 'K\\nK\\n! %s\\n' $peer", "solve; printf 'P\\nP\\n! %s\\n' $peer");
        assertThat(result.verdict()).isEqualTo(Verdict.LEAD_OF_TWO);
        assertThat(message(result))
                .startsWith("both sides, case 2, round 2")
                .endsWith("A's K against B's P while B led");
        assertThat(result.transcript())
                .containsExactly(new TestResult.Moves("P", "P", true), new TestResult.Moves("KK", "PP", false));
    }

    @Test
    void relaysThePeersMoveAndLevelsTheScoreInEachCase() throws Exception {
        String script = "for i in 1 2; do begin; move %s; [ $reply = %s ] && echo \"! $peer\"; done";
        assertThat(run(script.formatted("P", "K"), script.formatted("K", "P")).fault())
                .isEmpty();
    }

    @Test
    void allowsTheLastRoundButNoMore() throws Exception {
        String script = "yes P | head -n 20000; echo \"! $peer\"; exec yes P";
        String reading = "exec 3<&0; cat <&3 >/dev/null & note; " + script;
        TestResult result = run(reading, reading);
        assertThat(result.verdict()).isEqualTo(Verdict.ROUND_LIMIT);
        assertThat(result.rounds()).containsExactly(20_000);
        assertThat(message(result)).startsWith("both sides, case 2, round 20001");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
                    solve | tr P P => case 1, round 1 => no output; did it flush?
                    begin; printf P; read -r m => case 1, round 1 => 'P' without a line end
                    solve; solve; exec sleep 600 => after case 2 => a program that still runs
                    sleep 600 & note; sh -c 'sleep 600 & echo $! >>"$0"; wait' "$pids" => case 1, round 1 => no output
                    """)
    void theTimeLimitNamesTheSideThatWasAwaited(String script, String where, String what) throws Exception {
        assertTimeIsUp(CORRECT, script, "side B, " + where, what);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void doesNotAskABusyProgramToFlush() throws Exception {
        assertTimeIsUp("while :; do :; done", CORRECT, "side A, case 1, round 1", "no output from a busy program");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aProgramThatNeverReadsCannotBlockTheJudge() throws Exception {
        // It fills its own input, which the judge's replies would take 30,000 rounds to do.
        String deaf = "begin; head -c 65536 /dev/zero >/proc/$$/fd/0; exec yes P";
        assertTimeIsUp(deaf, "begin; while :; do move P; done", "side A, case 1, round 2", "a full pipe");
    }

    @Test
    void relaysNoMoveBeforeBothAreMade() throws Exception {
        assertTimeIsUp(CORRECT, "begin; read -r m; echo $m; exit 1", "side B, case 1, round 1", "no output");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
                    echo P; echo P; echo P; exit 3 => RUNTIME_ERROR => side B, case 1, round 4 => exit status 3
                    echo '! 1111' => WRONG_ANSWER => side B, case 1, round 1 => '1111'
                    echo junk; exec sleep 600 => PROTOCOL_ERROR => side B, case 1, round 1 => 'junk'
                    """)
    void aPeerThatHangsHidesNoFault(String script, Verdict verdict, String where, String what) throws Exception {
        assertWhenTimeIsUp("exec sleep 600", script, verdict, where, what);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void countsMemoryAfterTheMainThreadHasExited() throws Exception {
        Path source = Files.writeString(folder.resolve("hoard.c"), """
                #include <pthread.h>
                #include <stdlib.h>
                #include <string.h>
                #include <unistd.h>
                static pthread_t first;
                static void *hoard(void *unused) {
                    pthread_join(first, 0);
                    memset(malloc(200 << 20), 1, 200 << 20);
                    for (;;) pause();
                }
                int main(void) {
                    pthread_t second;
                    first = pthread_self();
                    pthread_create(&second, 0, hoard, 0);
                    pthread_exit(0);
                }
                """);
        assumeTrue(System.getenv("CI") != null || Files.exists(Path.of("/usr/bin/cc")), "needs a C compiler");
        String hoard = folder.resolve("hoard").toString();
        Process compiler = new ProcessBuilder("cc", "-pthread", "-fno-builtin", "-o", hoard, source.toString()).start();
        assertThat(compiler.waitFor()).isZero();

        TestResult result = judge(CORRECT, "exec '" + hoard + "'")
                .withMemoryLimit(100 << 20)
                .run(test());

        assertThat(result.verdict()).isEqualTo(Verdict.MEMORY_LIMIT);
        assertThat(result.b().peakBytes().orElseThrow()).isGreaterThan(100L << 20);
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @ValueSource(
            strings = {
                "x=$(head -c 30000000 /dev/zero | tr '\\0' x); unset x; solve; solve",
                "for i in 1 2 3; do (dd if=/dev/zero bs=10M | sleep 600 & note); done; exec sleep 600"
            })
    void countsASpikeAndTheSumOfAllProcesses(String script) throws Exception {
        TestResult result = judge(CORRECT, script).withMemoryLimit(25 << 20).run(test());
        assertThat(result.verdict()).isEqualTo(Verdict.MEMORY_LIMIT);
        assertThat(message(result)).startsWith("side B").contains("at most 25 MB");
        assertThat(result.a().peakBytes().orElseThrow()).isBetween(1L, 25L << 20);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void endsAnOrphanThatChangedItsTitle() throws Exception {
        // A new title overwrites the arguments and the environment. The script goes on once the orphan has printed.
        String script = "title=$(perl -e '$0 = q(x) x 100000; print 1; close STDOUT; sleep 600' 2>/dev/null & note); "
                + "[ $title = 1 ] && solve && solve";

        assertThat(run(script, script).fault()).isEmpty();
        assertThat(scripts().noted()).hasSize(4);
        assertThat(scripts().survivors()).isEmpty();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void endsOrphansButNoStranger() throws Exception {
        Process stranger = new ProcessBuilder("sleep", "600").start();
        try {
            // The first orphan keeps nothing of its parent: no environment and no pipe.
            String script = "(env -i sleep 600 >/dev/null 2>&1 & note); solve; solve; sleep 600 & note";
            assertThat(run(script, script).fault()).isEmpty();
            assertThat(scripts().noted()).hasSize(6);
            assertThat(stranger.isAlive()).isTrue();
        } finally {
            stranger.destroyForcibly();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
                    echo P; sleep 0.2; echo junk => echo P; exit 3 => side A, case 1, round 2 => junk
                    echo P; sleep 0.2; exit 3 => echo P; echo junk => side A, case 1, round 2 => exit status 3
                    sleep 0.2; echo junk => echo P; exit 3 => side A, case 1, round 1 => junk
                    echo P; exit 3 => sleep 0.2; echo junk => side B, case 1, round 1 => junk
                    """)
    void theRoundDecidesAndThenTheSideButNeverTheSpeed(String a, String b, String where, String what) throws Exception {
        assertThat(message(run(a, b))).startsWith(where).contains(what);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aProcessThatEscapedWithTheOutputIsNotAwaited() throws Exception {
        // The judge may see an orphan before it leaves the group, so there are several.
        Scripts orphans = new Scripts(folder.resolve("orphans"));
        String script = "for i in 1 2 3; do (setsid sleep 600 2>&- & echo $! >>'%s') & wait; done; solve; solve"
                .formatted(orphans.pids());
        try {
            assertThat(run(script, script).fault()).isEmpty();
        } finally {
            orphans.survivors().forEach(ProcessHandle::destroyForcibly);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/no/such/program", "-no-such-option", "/dev/null"})
    void aProgramThatCannotStartGetsNoVerdict(String program) {
        Judge judge = new Judge(scripts().command("exec sleep 600"), List.of(program));
        assertThatIOException()
                .isThrownBy(() -> judge.run(test()))
                .withMessageStartingWith("cannot start '" + program + "': ");
    }

    private void assertTimeIsUp(String a, String b, String where, String what) throws Exception {
        assertWhenTimeIsUp(a, b, Verdict.TIME_LIMIT, where, what);
    }

    private void assertWhenTimeIsUp(String a, String b, Verdict verdict, String where, String what) {
        Fault fault = GrowingLimit.until(
                limit -> judge(a, b).withTimeLimit(limit).run(test()).fault().orElseThrow(),
                found -> found.message().startsWith(where) && found.message().contains(what));
        assertThat(fault.message()).startsWith(where).contains(what);
        assertThat(fault.verdict()).isEqualTo(verdict);
    }

    private TestResult run(String a, String b) throws Exception {
        return judge(a, b).run(test());
    }

    private Judge judge(String a, String b) {
        return new Judge(scripts().command(a), scripts().command(b)).withTimeLimit(FAR_OFF);
    }

    private Scripts scripts() {
        return new Scripts(folder.resolve("pids"));
    }

    private static TestFile test() throws IOException {
        return TestFile.read(new ByteArrayInputStream(Scripts.TEST.getBytes(StandardCharsets.UTF_8)), "test");
    }

    private static String message(TestResult result) {
        return result.fault().orElseThrow().message();
    }
}
