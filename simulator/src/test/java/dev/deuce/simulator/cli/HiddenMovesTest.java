package dev.deuce.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.results.SavedComparison;
import dev.deuce.simulator.sweep.Sweeps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands on a channel that hides moves. */
class HiddenMovesTest {
    /** Sends a bit a round and takes what it is shown for its peer's bit. In turns, the listener plays 1. */
    private static final String BIT_BY_BIT = """
            public SplitRule rule(Channel channel, Lengths lengths) { throw new AssertionError(); }
            public Protocol prepare(Channel channel, Lengths lengths) {
                int startOfB = %s ? lengths.a() : 0;
                return new Protocol() {
                    public String fingerprint() { return "bits"; }
                    public Player player(Side side, Bits message) {
                        int own = side == Side.A ? 0 : startOfB, peer = startOfB - own;
                        StringBuilder heard = new StringBuilder();
                        return new Player() {
                            public int move() {
                                int at = heard.length() - own;
                                return at < 0 || at >= message.length() || message.get(at) ? 1 : 0;
                            }
                            public void observe(int signal) { heard.append(signal); }
                            public boolean done() { return heard.length() == Math.max(lengths.a(), startOfB + lengths.b()); }
                            public Bits received() { return Bits.parse(heard.substring(peer, peer + lengths.sentBy(side.peer()))); }
                        };
                    }
                };
            }
            """;

    private static final String OPT_IN = "public boolean takesHiddenMoves() { return true; }";

    private static PluginJars plugins;

    @TempDir
    Path folder;

    @BeforeAll
    static void compile(@TempDir Path classes) throws IOException {
        plugins = new PluginJars(
                classes,
                Map.of(
                        "Turns", OPT_IN + BIT_BY_BIT.formatted(true),
                        "Unaware", BIT_BY_BIT.formatted(true),
                        "Together", OPT_IN + BIT_BY_BIT.formatted(false)));
    }

    @Test
    void everyFormatOfTheTraceShowsEachSidesOwnSignal() throws IOException {
        String channel = Files.writeString(folder.resolve("c.yaml"), """
                        moves: {a: [0, 1], b: [0, 1]}
                        states: {open: [[open, open], [open, open]]}
                        hears: {a: [[deaf, deaf], [b0, b1]], b: [[mute, a0], [mute, a1]]}
                        """).toString();
        String exchange = "exchange --coding subdivision:posts=0,starts=2 --trial 0 --bits 20 --trace --format ";
        JsonNode json = new ObjectMapper()
                .readTree(run(exchange + "json", "--channel", channel).out());
        List<String> rows = new ArrayList<>();
        for (JsonNode pair : json.get("moves")) {
            String a = pair.get(0).asText();
            String b = pair.get(1).asText();
            List<String> heard = List.of(a.equals("0") ? "deaf" : "b" + b, b.equals("0") ? "mute" : "a" + a);
            assertThat(json.get("heard").get(rows.size())).map(JsonNode::asText).isEqualTo(heard);
            rows.add(String.join(",", Integer.toString(rows.size() + 1), a, b, "open", heard.get(0), heard.get(1)));
        }

        assertThat(rows).hasSizeGreaterThan(20).hasSize(json.get("heard").size());
        assertThat(run(exchange + "csv", "--channel", channel).out())
                .isEqualTo("round,a,b,state,heardByA,heardByB\n" + String.join("\n", rows) + "\n");
        String table = run(exchange + "table", "--channel", channel).out();
        assertThat(table).contains("A heard  B heard").doesNotContain("noise", "split", "bits left");
        assertThat(table.lines().map(line -> line.strip().replaceAll(" +", ",")))
                .containsSequence(rows);
    }

    @Test
    void subdivisionIsTheDefaultAndConforms() {
        assertThat(run("exchange --channel bmc --a 101 --b 01").out()).contains("subdivision on bmc", "Delivered");
        assertThat(run("exchange --channel adder --a 101 --b 01").out()).contains("arithmetic on adder");
        Run check = run("check --channel bmc --bits 3");
        assertThat(check.out()).contains("subdivision passed").containsPattern("isolation +passed");
        assertThat(check.status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"exchange --trial 0", "worst-case", "check", "compare --trials 2"})
    void aPluginRunsOnlyIfItOptsIn(String command) throws IOException {
        String line = command + " --channel bmc --bits 3 --coding" + (command.startsWith("compare") ? "s " : " ");

        Run optedIn = run(line + "turns", "--plugin", plugins.jarWithNested("Turns"));
        Run unaware = run(line + "unaware", "--plugin", plugins.jarWithNested("Unaware"));

        assertThat(optedIn.status()).as("%s", optedIn).isZero();
        assertThat(unaware.status()).isNotZero();
        assertThat(unaware.out() + unaware.err()).contains("bmc hides", "subdivision");
    }

    @Test
    void checkCatchesAPluginThatReliesOnItsPeersMove() throws IOException {
        String jar = plugins.jarWithNested("Together");

        Run hidden = run("check --coding together --bits 3 --channel bmc --plugin", jar);

        assertThat(hidden.status()).isEqualTo(1);
        assertThat(hidden.out()).containsPattern("decoding +FAILED");
        assertThat(run("check --coding together --bits 3 --channel adder --plugin", jar)
                        .status())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "tail, tail needs a public transcript",
        "worst-case --beam 5, a beam search needs a public transcript",
        "play, the contest's protocol needs a public transcript",
        "check --noise 0.1, noise",
        "exchange --trial 0 --noise 0.1:0, noise"
    })
    void whatCannotBeDoneIsRefusedWithoutAFigure(String command, String reason) {
        Run run = run(command + " --channel bmc");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(reason, "bmc", "hides moves").doesNotContain("declines");
    }

    @Test
    void theWorstCaseIsThatOfTrialsAndSaysWhy() {
        assertThat(run("worst-case --channel bmc --bits 1").out())
                .contains("slower inputs may exist", "trials, since a search needs a public transcript");
    }

    @Test
    void aSweepSavesTheTablesAndDeclinesOtherCodings() throws IOException {
        Files.writeString(folder.resolve("c.yaml"), """
                moves: {a: [0, 1], b: [0, 1]}
                states: {open: [[open, open], [open, open]]}
                hears: {a: [[0, 0], [0, 1]]}
                """);
        String grid = "channels: [bmc, c.yaml]\ncodings: ['subdivision:posts=0,starts=2', arithmetic]\n";

        Run run = sweep(grid + "bits: 20\ntrials: 5");

        assertThat(run.status()).as("%s", run).isZero();
        assertThat(Sweeps.column(out(), "status")).containsExactly("ok", "declined", "ok", "declined");
        assertThat(Sweeps.column(out(), "reason").get(1)).contains("subdivision");
        assertThat(SavedComparison.read(out()))
                .isNotEmpty()
                .allMatch(saved -> saved.settings().channel().hidesMoves());
    }

    @Test
    void aSweepWithNoiseIsRefusedAtItsLine() throws IOException {
        Run run = sweep("channels: [rps, bmc]\ncodings: subdivision\nbits: 20\ntrials: 5\nnoise: [0, 0.1]");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("grid.yaml:5:12", "bmc hides moves");
        assertThat(out()).doesNotExist();
    }

    @Test
    @Tag("slow")
    void aFileThatIsCalledBmcIsStillAPath() throws Exception {
        Files.copy(Jvm.ROOT.resolve("docs/channels/battery.yaml"), folder.resolve("bmc"));
        Process process = Jvm.command(
                        List.of(), List.of(Main.class.getName(), "exchange", "--channel=bmc", "--a=1", "--b=0"))
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("printed").toFile())
                .start();

        sweep("channels: [bmc, adder]\ncodings: arithmetic\nbits: 8\ntrials: 2");

        assertThat(Sweeps.column(out(), "channelFile")).containsExactly("bmc", "");
        assertThat(process.waitFor()).isZero();
        assertThat(folder.resolve("printed")).content().contains("arithmetic on battery");
    }

    private Path out() {
        return folder.resolve("out");
    }

    private Run sweep(String grid) throws IOException {
        return Run.of(
                "sweep", Files.writeString(folder.resolve("grid.yaml"), grid).toString(), "--out", out().toString());
    }

    private static Run run(String line, String... more) {
        return Run.of(Stream.concat(Stream.of(line.split(" ")), Stream.of(more)).toArray(String[]::new));
    }
}
