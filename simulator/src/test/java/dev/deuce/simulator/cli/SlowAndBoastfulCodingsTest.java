package dev.deuce.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.experiment.Results;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.sweep.Sweeps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the commands make of a plug-in's guarantee, and of a plug-in that outlasts the default round cap. */
class SlowAndBoastfulCodingsTest {
    /** Plays so many ties before it sends, and for ever if it hears anything else. It takes only 1:0 and 8:8 bits. */
    private static final String SOURCE = """
            long ties, claim;
            public Coding with(Spec spec) {
                Slow slow = new Slow();
                slow.ties = Long.parseLong(spec.parameters().getOrDefault("ties", "0"));
                slow.claim = Long.parseLong(spec.parameters().getOrDefault("claim", "0"));
                return slow;
            }
            public Protocol prepare(Channel channel, Lengths lengths) {
                if (!lengths.equals(new Lengths(1, 0)) && !lengths.equals(new Lengths(8, 8))) throw new DeclinedException("no");
                Protocol inner = super.prepare(channel, lengths);
                return new Protocol() {
                    public String fingerprint() { return "slow"; }
                    public java.util.OptionalLong guarantee() {
                        return claim == 0 ? java.util.OptionalLong.empty() : java.util.OptionalLong.of(claim);
                    }
                    public Player player(Side side, Bits message) {
                        Player sender = inner.player(side, message);
                        return new Player() {
                            long left = ties;
                            public int move() { return left > 0 ? 0 : sender.move(); }
                            public void observe(int move) {
                                if (left == 0) sender.observe(move); else left = move == 0 ? left - 1 : Long.MAX_VALUE;
                            }
                            public boolean done() { return left == 0 && sender.done(); }
                            public Bits received() { return sender.received(); }
                        };
                    }
                };
            }
            """;

    private static String jar = "";

    @TempDir
    Path folder;

    @BeforeAll
    static void compile(@TempDir Path classes) throws IOException {
        jar = new PluginJars(classes, Map.of("Slow", SOURCE)).jarWithNested("Slow");
    }

    @Test
    void aGuaranteeRaisesTheDefaultCapInEveryCommandButNotAChosenOne() {
        for (String command :
                List.of("compare --trials=2 --codings=", "exchange --trial=0 --coding=", "check --coding=")) {
            String slow = command + "slow:ties=20000,claim=20001 --bits=1:0";
            assertThat(run(slow).status()).as(slow).isZero();
            assertThat(run(slow + " --round-cap=50").out()).as(slow).contains("not over after 50 rounds");
        }
    }

    @Test
    void aHugeClaimRaisesTheCapAHundredfoldAndNoMore() throws IOException {
        Run run = run(
                "compare --trials=1 --bits=1:0 --format=json --codings=slow:ties=9000000000,claim=" + Long.MAX_VALUE);

        assertThat(json(run).get("roundCap").asLong()).isEqualTo(2_000_000);
        assertThat(json(run).at("/results/0/failureExamples/0/message").asText())
                .contains("after 2000000 rounds");
        assertThat(json(run).at("/results/0/guaranteeBroken").asBoolean()).isFalse();
    }

    @Test
    void aTrialCutOffAtTheGuaranteeBreaksIt() {
        String slow = "slow:ties=20001,claim=20001 --bits=1:0";

        assertThat(run("compare --trials=1 --codings=" + slow).out()).contains("Broken guarantee");
        assertThat(run("check --coding=" + slow).out()).containsPattern("guarantee +FAILED");
    }

    @Test
    void checkTakesARoundCapAndReplaysWithIt() throws IOException {
        String check = "check --bits=1:0 --coding=slow:ties=20000";

        assertThat(run(check).out()).containsPattern("finishing +FAILED").contains("raise --round-cap");
        assertThat(run(check + " --round-cap=20001").status()).isZero();
        assertThat(json(run(check + " --round-cap=9 --format=json")).findValuesAsText("replay"))
                .isNotEmpty()
                .allMatch(replay -> replay.endsWith(" --round-cap 9"));
        assertThat(run(check + " --round-cap=-1").status()).isEqualTo(2);
    }

    @Test
    void aSweepFailsACellAtTheCapUnlessNoiseExplainsIt() throws IOException {
        String grid =
                "codings: ['slow:ties=20000', 'slow:ties=20000,claim=20001', 'slow:ties=200']\nnoise: [0, 0.01]\n";

        Run capped = sweep(grid);

        assertThat(capped.status()).isEqualTo(1);
        assertThat(capped.out()).contains("raise 'roundCap'");
        assertThat(column("status")).containsExactly("failed", "failed", "ok", "ok", "ok", "ok");
        assertThat(column("roundCapRate")).containsExactly("1.0", "1.0", "0.0", "1.0", "0.0", "0.5");
        assertThat(column("roundCap")).containsExactly("20000", "20000", "20001", "20001", "20000", "20000");
        String table = Sweeps.table(folder.resolve("out"));

        assertThat(sweep(grid + "roundCap: 20_001").status()).isZero();
        assertThat(column("roundCap")).containsOnly("20001");

        assertThat(sweep(grid).out()).contains("New trials: 0");
        assertThat(Sweeps.table(folder.resolve("out"))).isEqualTo(table);
    }

    @Test
    void onlyABuiltInGuaranteeIsPrintedAsAFact() {
        Run run = run("compare --trials=2 --bits=8 --codings=guarded,slow:claim=99");

        assertThat(run.out())
                .containsOnlyOnce("Guarantee:")
                .contains("Guarantee: guarded", "Claim: slow:claim=99 claims at most 99 rounds")
                .doesNotContain("False claim");
        assertThat(run("check --bits=1:0 --coding=slow:claim=99").out())
                .containsPattern("guarantee +passed +\\d+ +a claim");
    }

    @Test
    void aClaimBelowTheProvedBoundIsFlaggedEvenIfNoTrialBreaksIt() throws IOException {
        JsonNode limits = json(Run.of("limits", "--bits=8", "--format=json"));
        long bound = limits.get("worstCaseRounds").asLong();
        String below = "slow:claim=" + (bound - 1);
        // The bound on the mean cannot expose it, and under noise no trial counts against it.
        assertThat(limits.get("meanRounds").asDouble()).isLessThan(bound - 1.0);
        String compare = "compare --trials=1 --bits=8 --noise=1e-9 --codings=" + below + ",slow:claim=" + bound;

        assertThat(run(compare).out()).containsOnlyOnce("False claim").contains("False claim: " + below);
        Results saved = read(run(compare + " --format=json").out());
        assertThat(saved.rows()).extracting(saved::guaranteeBelowBound).containsExactly(true, false);

        assertThat(run("check --bits=8 --coding=" + below).out())
                .contains("below the proved bound on the worst case, " + bound);
        assertThat(sweepAt("8", "noise: 1e-9\ncodings: [guarded, '" + below + "']")
                        .out())
                .contains("False claims: 1");
        assertThat(column("guaranteeClaimed")).containsExactly("false", "true");
        assertThat(column("guaranteeBelowBound")).containsExactly("false", "true");
    }

    @Test
    void aSavedFileKnowsAClaimWithOrWithoutItsKey() throws IOException {
        String json = run("compare --trials=1 --bits=8 --format=json --codings=guarded,naive,slow:claim=2")
                .out();
        String older = json.replaceAll("\"(guaranteeClaimed|guaranteeBelowBound|worstCaseLimit)\".*", "");

        for (Results saved : List.of(read(json), read(older))) {
            assertThat(saved.rows()).extracting(Results.Row::guaranteeClaimed).containsExactly(false, false, true);
            assertThat(saved.rows()).extracting(saved::guaranteeBelowBound).containsExactly(false, false, true);
        }
    }

    private Results read(String json) throws IOException {
        return SavedComparison.read(Files.writeString(folder.resolve("saved.json"), json))
                .get(0)
                .results();
    }

    private Run sweep(String keys) throws IOException {
        return sweepAt("'1:0'", keys);
    }

    private Run sweepAt(String bits, String keys) throws IOException {
        Path grid =
                Files.writeString(folder.resolve("grid.yaml"), "channels: rps\ntrials: 2\nbits: " + bits + "\n" + keys);
        return Run.of("sweep", grid.toString(), "--out=" + folder.resolve("out"), "--plugin=" + jar);
    }

    private List<String> column(String name) throws IOException {
        return Sweeps.column(folder.resolve("out"), name);
    }

    private static JsonNode json(Run run) throws IOException {
        return new ObjectMapper().readTree(run.out());
    }

    private static Run run(String command) {
        List<String> words = new ArrayList<>(List.of(command.split(" ")));
        words.add("--plugin=" + jar);
        return Run.of(words.toArray(String[]::new));
    }
}
