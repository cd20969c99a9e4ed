package dev.deuce.simulator.cli.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.coding.Bits;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.cli.Main;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Real JVMs on real pipes. The time limit only turns a deadlock into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class PlayProcessTest {
    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void stop() {
        started.forEach(Process::destroyForcibly);
    }

    @Test
    void twoProcessesPassAFullSizeTest() throws Exception {
        playTest(start("-Xmixed"), start("-Xmixed"), 5000);
    }

    @Test
    void anInterpretedSideAgreesWithACompiledOne() throws Exception {
        playTest(start("-Xint"), start("-Xmixed"), 200);
    }

    @Test
    void stopsWhenNobodyReadsItsMoves() throws Exception {
        Process process = start("-Xmixed");
        process.getInputStream().close();
        send(process, "Algosia\n4 1\n0110");

        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(process.errorReader(UTF_8).lines()).contains("deuce: case 1, round 1: the output is closed");
    }

    private static void playTest(Process a, Process b, int n) throws Exception {
        SplittableRandom source = new SplittableRandom(n);
        Bits random = Bits.generate(n, source::nextLong);
        Bits zeros = Bits.zeros(n);
        List<Bits> stringsA = List.of(Bits.generate(n, source::nextLong), zeros, zeros.complement(), random, random);
        List<Bits> stringsB = List.of(random, zeros, zeros.complement(), random, random.complement());
        send(a, "Algosia\n" + n + " 5");
        send(b, "Bajtek\n" + n + " 5");
        for (int i = 0; i < 5; i++) {
            playCase(a, b, stringsA.get(i), stringsB.get(i));
        }
        assertThat(List.of(a.waitFor(), b.waitFor())).containsOnly(0);
    }

    private static void playCase(Process a, Process b, Bits stringA, Bits stringB) throws IOException {
        send(a, stringA.toString());
        send(b, stringB.toString());
        BufferedReader fromA = a.inputReader(UTF_8);
        BufferedReader fromB = b.inputReader(UTF_8);
        String lineA = fromA.readLine();
        String lineB = fromB.readLine();
        int lead = 0;
        int rounds = 0;
        while (!lineA.startsWith("!")) {
            lead += lineA.equals(lineB) ? 0 : "PKNP".contains(lineA + lineB) ? 1 : -1;
            assertThat(lead).isBetween(-1, 1);
            rounds++;
            send(a, lineB);
            send(b, lineA);
            lineA = fromA.readLine();
            lineB = fromB.readLine();
        }
        assertThat(lineA).isEqualTo("! " + stringB);
        assertThat(lineB).isEqualTo("! " + stringA);
        assertThat(rounds).isLessThanOrEqualTo(5000);
    }

    private Process start(String mode) throws IOException {
        Process process = Jvm.command(List.of(), List.of(mode, Main.class.getName(), "play"))
                .start();
        started.add(process);
        return process;
    }

    private static void send(Process process, String line) throws IOException {
        Writer out = process.outputWriter(UTF_8);
        out.write(line + "\n");
        out.flush();
    }
}
