package dev.deuce.simulator.cli.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.cli.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every later version must pass this with the files in {@code format-1/sequences} as they are. */
class StoredSequencesTest {
    private static final Path STORED = Path.of("src/test/resources/format-1/sequences");
    private static final String WINDOW_10 = "dna:run=3,window=10,gc=40-60";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    window10.txt              | dna:run=3,window=10,gc=40-60
                    window10-blocks.fasta     | dna:run=3,window=10,gc=40-60
                    window50-blocks.txt       | dna:run=3,window=50,gc=40-60
                    window50-as-AT.txt        | window50-as-AT.yaml
                    window50-as-AT-blocks.txt | window50-as-AT.yaml
                    rll.txt                   | rll:d=2,k=7
                    every-rule-blocks.txt     | every-rule.yaml
                    one-ended-window.txt      | one-ended-window.yaml
                    """)
    void storedSymbolsDecodeAndKeepTheirRules(String symbols, String constraint) throws IOException {
        String spec = constraint.endsWith(".yaml") ? STORED.resolve(constraint).toString() : constraint;
        byte[] stored = Files.readAllBytes(STORED.resolve(symbols));

        assertThat(STORED.resolve("file.txt")).hasBinaryContent(piped(stored, "decode", spec));
        assertThat(Run.of("validate", STORED.resolve(symbols).toString(), "--channel", spec)
                        .status())
                .isZero();
    }

    @Test
    @Tag("slow")
    void soDoThoseOfAMillionStates() throws IOException {
        storedSymbolsDecodeAndKeepTheirRules("million-states.txt", "million-states.yaml");
    }

    @Test
    void storedParityRebuildsLostBlocks() throws IOException {
        List<String> lines = Files.readAllLines(STORED.resolve("window10-blocks.fasta"));
        lines.subList(24, 32).clear();

        assertThat(STORED.resolve("file.txt"))
                .hasBinaryContent(piped(String.join("\n", lines).getBytes(UTF_8), "decode", WINDOW_10));
    }

    @Test
    void equalRulesGiveOneCode() throws IOException {
        byte[] file = Files.readAllBytes(STORED.resolve("file.txt"));
        byte[] strands = piped(file, "encode", "dna:run=3,window=50,gc=40-60");

        assertThat(piped(
                        strands, "decode", STORED.resolve("window50-as-AT.yaml").toString()))
                .isEqualTo(file);
    }

    /** A sequence of several chunks is too long to keep here, so its digest stands for it. */
    @Test
    void aSequenceOfSeveralChunksIsAsItWasStored() throws Exception {
        byte[] file = new byte[600_000];
        new Random(1).nextBytes(file);
        byte[] symbols = piped(file, "encode", WINDOW_10, "--block", "none");

        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(symbols)))
                .isEqualTo("0bdf06f4ae2fe4ec193c902467d5c4e1681648fb64e8c49e5db81bf76989585e");
        assertThat(piped(symbols, "decode", WINDOW_10)).isEqualTo(file);
    }

    private static byte[] piped(byte[] input, String command, String spec, String... more) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Run run = Run.withBytes(
                input,
                bytes,
                Stream.concat(Stream.of(command, "-", "--channel", spec, "--out", "-"), Stream.of(more))
                        .toArray(String[]::new));
        assertThat(run.status()).as(run.err()).isZero();
        return command.equals("encode") ? run.out().getBytes(UTF_8) : bytes.toByteArray();
    }
}
