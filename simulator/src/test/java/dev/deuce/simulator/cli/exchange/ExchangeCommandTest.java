package dev.deuce.simulator.cli.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deuce.simulator.cli.Run;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExchangeCommandTest {
    @TempDir
    Path folder;

    @Test
    void eachMessageArrivesInTheFormInWhichItWasSent() throws IOException {
        byte[] bytes = {0, -1, '\r', '\n', 42};
        Path file = Files.write(folder.resolve("a"), bytes);
        assertThat(Run.of("exchange", "--a-file", file.toString(), "--b", "011", "--out", folder + "/new")
                        .status())
                .isZero();
        assertThat(folder.resolve("new/received-by-b")).hasBinaryContent(bytes);
        assertThat(folder.resolve("new/received-by-a")).hasContent("011");
    }

    @Test
    void anInputIsNeverOverwritten() throws IOException {
        Path file = Files.writeString(folder.resolve("received-by-a"), "precious");
        Run run = Run.of("exchange", "--a-file", file.toString(), "--b", "1", "--out", folder + "/.");
        assertThat(run.err()).contains("would overwrite");
        assertThat(file).hasContent("precious");
    }

    @Test
    void aSideWithOneMoveNeedsNoMessage() throws IOException {
        Path onlyB = Files.writeString(folder.resolve("b.yaml"), "{moves: {a: [x], b: [y, z]}, states: {s: [[s, s]]}}");
        Run.of("exchange", "--channel", "rll:d=2,k=7", "--a", "101", "--out", folder + "/a");
        Run.of("exchange", "--channel", onlyB.toString(), "--b", "011", "--out", folder + "/b");
        assertThat(folder.resolve("a/received-by-b")).hasContent("101");
        assertThat(folder.resolve("b/received-by-a")).hasContent("011");
    }

    @Test
    void aTooLargeFileIsRefused() throws IOException {
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("big").toFile(), "rw")) {
            sparse.setLength(125_000_001);
        }
        assertThat(Run.of("exchange", "--a", "", "--b-file", folder + "/big").err())
                .contains("at most 125000000 bytes");
    }

    @Test
    void emptyMessagesTakeNoRound() {
        assertThat(Run.of("exchange", "--a", "", "--b", "", "--trace").out()).contains("Delivered in 0 rounds");
    }

    @Test
    void theThreeTracesAgree() throws IOException {
        String command = "exchange --a 10110010 --b 01101 --trace --format ";
        JsonNode json = new ObjectMapper()
                .readTree(Run.of((command + "json").split(" ")).out());
        List<String> csv =
                Run.of((command + "csv").split(" ")).out().lines().skip(1).toList();
        List<String> table = Run.of((command + "table").split(" "))
                .out()
                .lines()
                .filter(line -> line.matches(" +[1-9].*"))
                .toList();
        int rounds = json.get("rounds").asInt();
        assertThat(List.of(json.get("moves").size(), csv.size(), table.size())).containsOnly(rounds);
        for (int i = 0; i < rounds; i++) {
            String a = json.get("moves").get(i).get(0).asText();
            String b = json.get("moves").get(i).get(1).asText();
            assertThat(csv.get(i)).startsWith((i + 1) + "," + a + "," + b + ",");
            assertThat(table.get(i)).contains("  " + a + " " + b + "  ");
        }
        assertThat(table.get(0)).contains("P 33%");
        assertThat(table.get(rounds - 1)).matches(".* 0\\.00 +0\\.00");
    }

    @ParameterizedTest
    @CsvSource({
        "--a 1 --b 012, '--b: a bit string has only 0 and 1, but position 3'",
        "--a 1, --b-file",
        "--a 1 --b-file absent.bin, absent.bin: no such file",
        "--a 1 --a-file x --b 1, exactly one",
        "--a 1 --b 1 --trial 0, either",
        "--a 1 --b 1 --seed 3, only with --trial",
        "--trial -1, from 0"
    })
    void badInputNamesItsCause(String options, String cause) {
        Run run = Run.of(("exchange " + options).split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause);
    }
}
