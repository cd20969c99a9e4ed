package dev.deuce.simulator.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.limits.Route;
import dev.deuce.testkit.Duel;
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
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExportTest {
    @TempDir
    Path folder;

    static List<String> codings() {
        return Codings.installed().names();
    }

    @ParameterizedTest
    @MethodSource("codings")
    void compilesAloneAndMakesTheMovesOfTheLibrary(String coding) throws Exception {
        checkAgainstLibrary(coding, Whitening.STANDARD, 1, 2, 3, 7, 59, 60, 61, 64, 65, 333, 4999, 5000);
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
    }

    @Test
    void layoutKeepsLiteralsAndOperatorsApart() {
        String source = "int f() { /* gone */ return a - -b + \"// \\\" /*\".length() + '\"' >>> 1e-9; // gone\n}";
        assertThat(Layout.of(Token.of(source)))
                .isEqualTo("int f(){return a- -b+\"// \\\" /*\".length()+'\"'>>>1e-9;\n}\n");
    }

    private static String splits(int n) {
        return Route.best(Channels.rps(), new Lengths(n, n)).menu().stream()
                .map(policy -> policy.rates() + Arrays.toString(policy.probabilities(1, Side.A)))
                .collect(Collectors.joining());
    }

    private void checkAgainstLibrary(String coding, Whitening whitening, int... lengths) throws Exception {
        String source = Export.mainJava(coding, whitening);
        assertThat(source).matches("\\p{ASCII}+").hasSizeLessThan(50_000);
        Path file = Files.writeString(folder.resolve("Main.java"), source);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, "--release", "17", "-cp", folder.toString(), file.toString());
        assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
        try (URLClassLoader alone = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            for (int n : lengths) {
                Protocol protocol =
                        Codings.installed().find(coding, whitening).prepare(Channels.rps(), new Lengths(n, n));
                SplittableRandom random = new SplittableRandom(n);
                Duel duel = Duel.play(protocol, Bits.generate(n, random::nextLong), Bits.generate(n, random::nextLong));
                assertThat(run(alone, "Algosia " + n + " 1 " + duel.receivedByB() + "\n" + moves(duel, Side.B)))
                        .isEqualTo(moves(duel, Side.A) + "! " + duel.receivedByA() + "\n");
                assertThat(run(alone, "Bajtek " + n + " 1 " + duel.receivedByA() + "\n" + moves(duel, Side.A)))
                        .isEqualTo(moves(duel, Side.B) + "! " + duel.receivedByB() + "\n");
            }
        }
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
