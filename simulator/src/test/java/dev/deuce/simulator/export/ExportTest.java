package dev.deuce.simulator.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.limits.solver.Route;
import dev.deuce.simulator.audit.WorstCase;
import dev.deuce.simulator.audit.WorstCaseSearch;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
    @TempDir
    Path folder;

    static List<String> codings() {
        return Codings.installed().names().stream()
                .filter(name -> !Codings.named(name).takesHiddenMoves())
                .filter(name -> protocol(name, Whitening.NONE, 1).walk().isPresent())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("codings")
    void compilesAloneAndMakesTheMovesOfTheLibrary(String coding) throws Exception {
        checkAgainstLibrary(coding, Whitening.STANDARD, 1, 2, 3, 7, 59, 60, 61, 64, 65, 333, 4999, 5000);
    }

    /** Random messages stay near the middle of the menu of plans, and far ahead of the deadline. */
    @ParameterizedTest
    @ValueSource(strings = {"arithmetic", "guarded", "ternary-bit"})
    void makesTheMovesOfTheLibraryOnSlowAndLopsidedMessages(String coding) throws Exception {
        try (URLClassLoader program = compiled(coding, Whitening.NONE)) {
            for (int n : new int[] {9, 70, 600}) {
                Protocol protocol = protocol(coding, Whitening.NONE, n);
                WorstCase slow = new WorstCaseSearch(Channels.rps(), new Lengths(n, n))
                        .withBeam(4)
                        .run(protocol);
                checkDuel(program, protocol, slow.a(), slow.b());
                for (String period : List.of("0", "1", "01", "110")) {
                    checkDuel(program, protocol, Messages.periodic("", period, n), Messages.random(n, n));
                    checkDuel(program, protocol, Messages.periodic("", "0", n), Messages.periodic("1", period, n));
                }
            }
        }
    }

    @Test
    void readsInputAsPeopleTypeItAndNamesWhatIsWrong() throws Exception {
        try (URLClassLoader program = compiled("two-bit", Whitening.NONE)) {
            assertThat(run(program, "\uFEFFAlgosia\r\n 1\t2\r\n\r\n0\nK\n1\u00A0P"))
                    .isEqualTo("P\n! 1\nK\n! 0\n");
            Map.of(
                            "Alice 1 1", "Algosia or Bajtek",
                            "Bajtek 2 1 012", "a string of 2 bits",
                            "Bajtek 1 1 0", "the input ended",
                            "Bajtek 1 1 0 X", "cannot have played 'X'",
                            "Bajtek 1 1 0 N", "cannot have played 'N'")
                    .forEach((input, cause) -> assertThatThrownBy(() -> run(program, input))
                            .rootCause()
                            .hasMessageContaining(cause));
        }
    }

    @Test
    void keepsTheChosenWhitening() throws Exception {
        checkAgainstLibrary("ternary", Whitening.keyed(Long.MIN_VALUE), 100);
        checkAgainstLibrary("ternary", Whitening.NONE, 100);
    }

    @Test
    void theDerivedSplitsAreTheSameAtEveryLength() {
        for (int n = 2; n <= 5000; n += 1 + n / 8) {
            assertThat(splits(n)).isEqualTo(splits(1));
        }
    }

    @Test
    void namesTheBuiltInCodingsForAnyOther() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Export.mainJava("mine", Whitening.NONE))
                .withMessageContainingAll("'mine'", "naive", "guarded");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Export.mainJava("resilient", Whitening.NONE))
                .withMessageContaining("cannot be exported");
    }

    private static String splits(int n) {
        return Route.best(Channels.rps(), new Lengths(n, n)).menu().stream()
                .map(policy -> policy.rates() + Arrays.toString(policy.probabilities(1, Side.A)))
                .collect(Collectors.joining());
    }

    private void checkAgainstLibrary(String coding, Whitening whitening, int... lengths) throws Exception {
        try (URLClassLoader program = compiled(coding, whitening)) {
            for (int n : lengths) {
                checkDuel(program, protocol(coding, whitening, n), Messages.random(n, n), Messages.random(n, -n));
            }
        }
    }

    private URLClassLoader compiled(String coding, Whitening whitening) throws Exception {
        String source = Export.mainJava(coding, whitening);
        assertThat(source).matches("\\p{ASCII}+").hasSizeLessThan(25_000);
        Path file = Files.writeString(folder.resolve("Main.java"), source);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        errors,
                        errors,
                        "--release",
                        "17",
                        "-Xlint:all",
                        "-Werror",
                        "-cp",
                        folder.toString(),
                        file.toString());
        assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
        return new URLClassLoader(new URL[] {folder.toUri().toURL()}, null);
    }

    private static Protocol protocol(String coding, Whitening whitening, int n) {
        return Codings.installed().find(coding, whitening).prepare(Channels.rps(), new Lengths(n, n));
    }

    private static void checkDuel(ClassLoader program, Protocol protocol, Bits a, Bits b) throws Exception {
        Duel duel = Duel.checked(Channels.rps(), protocol, a, b);
        assertThat(run(program, "Algosia " + a.length() + " 1 " + a + "\n" + moves(duel, Side.B)))
                .isEqualTo(moves(duel, Side.A) + "! " + b + "\n");
        assertThat(run(program, "Bajtek " + b.length() + " 1 " + b + "\n" + moves(duel, Side.A)))
                .isEqualTo(moves(duel, Side.B) + "! " + a + "\n");
    }

    private static String moves(Duel duel, Side side) {
        return duel.moves(side).stream().map(move -> "PKN".charAt(move) + "\n").collect(Collectors.joining());
    }

    private static String run(ClassLoader loader, String input) throws Exception {
        InputStream in = System.in;
        PrintStream out = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        try {
            System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)));
            System.setOut(new PrintStream(printed, false, StandardCharsets.UTF_8));
            loader.loadClass("Main").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setIn(in);
            System.setOut(out);
        }
        return printed.toString(StandardCharsets.UTF_8);
    }
}
