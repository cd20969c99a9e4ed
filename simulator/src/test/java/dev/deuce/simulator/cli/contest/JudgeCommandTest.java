package dev.deuce.simulator.cli.contest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.cli.Main;
import dev.deuce.simulator.cli.Run;
import dev.deuce.simulator.contest.TestFile;
import dev.deuce.simulator.experiment.InputKind;
import dev.deuce.simulator.judge.Judge;
import dev.deuce.simulator.judge.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
@Timeout(300)
@Tag("slow")
class JudgeCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"naive, 2", "two-bit, 4", "ternary, 6", "ternary-bit, 7", "arithmetic, 10"})
    void scoresTheBuiltInCodings(String coding, int points) throws IOException {
        // The case of the default test in which ternary is slowest.
        TestFile.Case pinned = Judge.makeTest(new Lengths(5000, 5000), InputKind.RANDOM, 1)
                .cases()
                .get(2);
        List<String> play = Jvm.command(List.of(), List.of(Main.class.getName(), "play", "--coding", coding))
                .command();
        JsonNode result = json(judge(new TestFile(List.of(pinned)).text(), play, "--test", "-", "--format", "json"));
        JsonNode refereed = json(Run.of(
                "exchange",
                "--coding",
                coding,
                "--a",
                pinned.a().toString(),
                "--b",
                pinned.b().toString(),
                "--format",
                "json"));

        assertThat(result.get("verdict").asText()).isEqualTo("accepted");
        assertThat(result.get("points").asInt()).isEqualTo(points);
        assertThat(result.get("rounds")).containsExactly(refereed.get("rounds"));
    }

    @Test
    void theLowestScoreAndTheFirstFailureCount() throws IOException {
        String good = file("good", Scripts.TEST);
        String bad = file("bad", Scripts.TEST.replace("0011", "0010"));
        List<String> program = scripts().command("echo 'a note' >&2; " + Scripts.CORRECT);
        String message = bad + ": side B, case 1, round 2: expected '0' from position 4 of the answer, got '1'";

        Run run = judge("", program, "--test", good, "--test", bad, "--test", good, "--format", "json");
        JsonNode result = json(run);
        assertThat(run.status()).isEqualTo(1);
        assertThat(result.get("verdict").asText()).isEqualTo("wrong-answer");
        assertThat(result.get("points").asInt()).isZero();
        assertThat(result.get("rounds")).hasToString("[1,1,1,1]");
        assertThat(result.get("message").asText()).isEqualTo(message);
        assertThat(result.get("tests").findValuesAsText("points")).containsExactly("10", "0", "10");

        assertThat(judge("", program, "--test", good, "--test", bad).out().lines())
                .containsSubsequence(
                        message, "  a note", "points   0, the lowest of 2 tests", "rounds   1 to 1, mean 1.0");
        assertThat(judge("", program, "--test", good, "--format", "csv").out())
                .startsWith("test,verdict,points,solved,minRounds,maxRounds,")
                .contains(good + ",accepted,10,2,1,1,");
    }

    @Test
    void savesItsTestAndTheMovesOfTwoPrograms() throws IOException {
        Path test = folder.resolve("test");
        Path moves = folder.resolve("moves");
        String script = "for i in 1 2 3 4 5; do echo %s; echo ! 01; done";
        Run run = judge(
                "",
                List.of("sh", "-c", script.formatted("P")),
                "--other",
                "sh -c '" + script.formatted("N") + "'",
                "--bits",
                "2",
                "--inputs",
                "alternating",
                "--save-test",
                test.toString(),
                "--transcript",
                moves.toString());

        assertThat(run.status()).isZero();
        assertThat(test).hasContent("2 5\n" + "01\n".repeat(10));
        assertThat(Files.readAllLines(moves)).hasSize(6).startsWith("test,case,round,a,b", "1,1,1,P,N", "1,2,1,P,N");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    --test @good --test @bad                    | bad:3:1: B's string of case 1 has length 1
                    --test @missing                             | no such file
                    --test - --test -                           | more than once
                    --test @good --seed 3                       | do not go with --test
                    --test @good --save-test @good              | would overwrite
                    --test @good --transcript @./good           | would overwrite
                    --other @good --transcript @good            | would overwrite
                    --save-test @new --transcript @new          | would overwrite
                    --test @good --test @good --save-test @new  | writes one test
                    --transcript @missing/moves                 | there is no folder
                    --suite --bits 8                            | has its own tests
                    --suite --test @good                        | has its own tests
                    --bits 5001                                 | from 1 to 5000
                    --bits 3:4                                  | one length for both sides
                    --time-limit NaN                            | the time limit must be
                    --memory-limit 0                            | must be positive
                    """)
    void refusesBadInputBeforeAnythingRuns(String options, String cause) throws IOException {
        String good = file("good", Scripts.TEST);
        file("bad", "2 1\n01\n0\n");
        List<String> args = new ArrayList<>(List.of("judge"));
        Stream.of(options.split(" ")).forEach(word -> args.add(word.replace("@", folder + "/")));
        args.add("--");
        args.addAll(scripts().command(Scripts.CORRECT));
        Run run = Run.of(args.toArray(String[]::new));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
        assertThat(run.out()).isEmpty();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("good", "bad");
        assertThat(Path.of(good)).hasContent(Scripts.TEST);
    }

    @Test
    void theSuiteFailsAProgramThatOneRandomTestAccepts() throws IOException {
        // It knows the answers to the one test, and gives them whatever it is asked.
        List<TestFile.Case> cases =
                Judge.makeTest(new Lengths(8, 8), InputKind.RANDOM, 1).cases();
        String script = "read n; [ $n = Algosia ] && set -- %s || set -- %s; printf 'P\\n! %%s\\n' $@"
                .formatted(
                        String.join(
                                " ",
                                cases.stream().map(each -> each.b().toString()).toList()),
                        String.join(
                                " ",
                                cases.stream().map(each -> each.a().toString()).toList()));

        Run one = judge("", List.of("sh", "-c", script), "--bits=8");
        Run all = judge("", List.of("sh", "-c", script), "--suite", "--format=json");

        assertThat(one.status()).isZero();
        assertThat(one.err()).contains("--suite").hasLineCount(1);
        assertThat(all.status()).isEqualTo(1);
        assertThat(all.err()).isEmpty();
        assertThat(json(all).get("tests").findValuesAsText("test"))
                .containsExactlyElementsOf(Judge.makeSuite(1).keySet());
    }

    @Test
    void anOptionAfterTheProgramStaysTheJudgesWithAWarning() throws IOException {
        Run taken = Run.of("judge", "--format=json", "true", "--seed", "7");
        Run passed = Run.of("judge", "--format=json", "--", "true", "--seed", "7");

        assertThat(json(taken).get("seed").asInt()).isEqualTo(7);
        assertThat(taken.err()).contains("the judge took --seed as its own", "put --");
        assertThat(json(passed).get("command")).hasSize(3);
        assertThat(passed.err()).isEmpty();
        assertThat(Run.of("judge", "--seed=7", "true", "word").err()).isEmpty();
        assertThat(Run.of("judge", "true", "-u").err()).contains("'-u'", "put --");
    }

    @Test
    void aProgramThatCannotStartIsBadInput() {
        assertThat(Run.of("judge", "--", "/no/such/program"))
                .extracting(Run::status, Run::out)
                .containsExactly(2, "");
    }

    @Test
    void aJudgeThatIsToldToStopEndsItsProgramsAndGivesNoVerdict() throws Exception {
        List<String> args = new ArrayList<>(List.of(Main.class.getName(), "judge", "--time-limit", "600", "--"));
        args.addAll(scripts().command("sleep 600 & note; wait"));
        Path out = folder.resolve("out");
        Process judge =
                Jvm.command(List.of(), args).redirectOutput(out.toFile()).start();
        try {
            while (scripts().noted().size() < 4) {
                Thread.sleep(20);
            }
            assertThat(scripts().survivors()).hasSize(4);
        } finally {
            judge.destroy();
        }
        assertThat(judge.waitFor()).isEqualTo(143);
        assertThat(scripts().survivors()).isEmpty();
        assertThat(out).isEmptyFile();
    }

    private Scripts scripts() {
        return new Scripts(folder.resolve("pids"));
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static Run judge(String input, List<String> program, String... options) {
        List<String> args = new ArrayList<>(List.of("judge", "--time-limit", "600"));
        args.addAll(List.of(options));
        args.add("--");
        args.addAll(program);
        return Run.withInput(input, args.toArray(String[]::new));
    }

    private static JsonNode json(Run run) throws IOException {
        return new ObjectMapper().readTree(run.out());
    }
}
