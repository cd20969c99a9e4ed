package dev.deuce.simulator.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A plug-in that breaks its contract without an exception, in the way that its parameter names. */
class DishonestPluginTest {
    private static final String SOURCE = """
            String how = "";
            public Coding with(Spec spec) { Liar liar = new Liar(); liar.how = spec.toString(); return liar; }
            <T> T unless(String method, T value) { return how.endsWith(method) ? null : value; }
            public Protocol prepare(Channel channel, Lengths lengths) {
                Protocol inner = super.prepare(channel, lengths);
                Bits[] shared = new Bits[2];
                return unless("prepare", new Protocol() {
                    public String fingerprint() { return unless("fingerprint", "x"); }
                    public java.util.Optional<Walk> walk() { return unless("walk", inner.walk()); }
                    public java.util.OptionalLong guarantee() { return unless("guarantee", java.util.OptionalLong.of(3)); }
                    public Player player(Side side, Bits message) {
                        shared[side.ordinal()] = message;
                        return !how.endsWith("peek") ? unless("player", inner.player(side, message)) : new Player() {
                            public int move() { return 0; }
                            public void observe(int move) {}
                            public boolean done() { return true; }
                            public Bits received() { return shared[side.peer().ordinal()]; }
                        };
                    }
                });
            }
            """;

    private static String jar = "";

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        jar = new PluginJars(folder, Map.of("Liar", SOURCE)).jarWithNested("Liar");
    }

    @Test
    void aBrokenGuaranteeFailsTheComparison() {
        String command = "compare --codings=liar --bits=20 --trials=5";
        Run table = run(command);
        assertThat(table.status()).isEqualTo(1);
        assertThat(table.out())
                .contains("Broken guarantee: liar promises at most 3 rounds")
                .doesNotContain("Guarantee:");
        assertThat(run(command + " --format=json").out()).containsPattern("guaranteeBroken\" *: *true");
        assertThat(run(command + " --noise=1e-9").status()).isZero();
    }

    @Test
    void onlyAMeanFarBelowTheBoundGetsANote() {
        Run run = run("compare --codings=liar:how=peek,arithmetic --trials=5 --threads=1");
        assertThat(run.status()).isZero();
        assertThat(run.out()).containsOnlyOnce("Note:").contains("the mean of liar:how=peek", "deuce check");
    }

    @ParameterizedTest
    @CsvSource({
        "worst-case, prepare",
        "tail, prepare",
        "play, prepare",
        "check, prepare",
        "check, walk",
        "tail, walk",
        "play, player",
        "check, fingerprint",
        "worst-case, guarantee"
    })
    void theMethodThatReturnedNullIsNamed(String command, String method) {
        Run run = run(command + (command.equals("play") ? "" : " --bits=4") + " --coding=liar:how=" + method);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out() + run.err()).contains(method + "() returned null").doesNotContain("NullPointer");
    }

    private static Run run(String command) {
        List<String> words = new ArrayList<>(List.of(command.split(" ")));
        words.add("--plugin=" + jar);
        return Run.withInput("Algosia\n4 1\n0110\nP\n", words.toArray(String[]::new));
    }
}
