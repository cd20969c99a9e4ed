package dev.deuce.simulator.cli.store;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.simulator.cli.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sequences as tools save them decode as the clean ones do. */
class SavedSequencesTest {
    private static final String DNA = "dna:run=3,window=10,gc=40-60";
    // As one sequence, it is longer than the buffer that lines are read into.
    private static final byte[] FILE = new byte[40_000];

    static {
        new Random(1).nextBytes(FILE);
    }

    private static final List<String> SEQUENCE = encoded("--block", "none");
    private static final List<String> BLOCKS = encoded("--block", "200");

    enum Saved {
        LOWER_CASE,
        CRLF_AND_BLANK_LINES,
        OLD_MAC,
        WRAPPED,
        IN_GROUPS_OF_TEN,
        COMMENTED,
        WRAPPED_FASTA,
        FASTQ,
        WRAPPED_FASTQ,
        WRAPPED_QUALITIES,
        CSV,
        QUOTED_TSV,
        LABELLED_RNA,
        GZIP_IN_TWO_MEMBERS,
        BYTE_ORDER_MARK,
        WIDE_CHARACTERS;

        byte[] of(List<String> lines) throws IOException {
            String clean = String.join("\n", lines);
            return switch (this) {
                case LOWER_CASE -> clean.toLowerCase(Locale.ROOT).getBytes(UTF_8);
                case CRLF_AND_BLANK_LINES -> each(lines, line -> "\r\n" + line + " \r\n");
                case OLD_MAC -> each(lines, line -> line + "\r");
                case WRAPPED -> each(lines, line -> wrapped(line, 60));
                case IN_GROUPS_OF_TEN -> each(lines, line -> line.replaceAll(".{10}", "$0 ") + "\n");
                case COMMENTED -> each(lines, line -> "# a strand\n" + line + "\n");
                case WRAPPED_FASTA -> each(lines, line -> ">ACGT read\n" + wrapped(line, 50));
                // A line of qualities may begin as a header does.
                case FASTQ -> each(lines, line -> "@read\n" + line + "\n+\n" + "@".repeat(line.length()) + "\n");
                case WRAPPED_FASTQ ->
                    each(lines, line -> "@read\n" + wrapped(line, 80) + "+\n" + wrapped("A".repeat(line.length()), 80));
                case WRAPPED_QUALITIES ->
                    each(lines, line -> "@read\n" + line + "\n+\n" + wrapped("@".repeat(line.length()), 60));
                case CSV -> ("Name,Sequence\n" + clean.replaceAll(".+", "strand,$0")).getBytes(UTF_8);
                case QUOTED_TSV -> ("Oligo\tScale\n" + clean.replaceAll(".+", "\"$0\"\t25nm")).getBytes(UTF_8);
                case LABELLED_RNA -> each(lines, line -> "5'-" + line.replace('T', 'U') + "-3'\n");
                case GZIP_IN_TWO_MEMBERS -> gzip(clean.substring(0, 1001), clean.substring(1001));
                case BYTE_ORDER_MARK -> ("\uFEFF" + clean).getBytes(UTF_8);
                case WIDE_CHARACTERS -> clean.getBytes(UTF_16);
            };
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSequenceAndBlocksDecodeAndAreValid(Saved saved) throws IOException {
        for (List<String> lines : List.of(SEQUENCE, BLOCKS)) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            Run decoded = decode(saved.of(lines), file);
            Run validated =
                    Run.withBytes(saved.of(lines), OutputStream.nullOutputStream(), "validate", "-", "--channel", DNA);

            assertThat(file.toByteArray()).as(decoded.err()).isEqualTo(FILE);
            assertThat(decoded.err()).doesNotContain("warning");
            assertThat(validated.out())
                    .startsWith("Valid")
                    .contains("symbols: " + String.join("", lines).length() + ",");
        }
    }

    @Test
    void aCutGzipFileIsUsedAsFarAsItGoes() throws IOException {
        byte[] whole = gzip(String.join("\n", encoded("--block", "200", "--redundancy", "20")));
        ByteArrayOutputStream file = new ByteArrayOutputStream();

        Run run = decode(Arrays.copyOf(whole, whole.length * 19 / 20), file);

        assertThat(file.toByteArray()).isEqualTo(FILE);
        assertThat(run.err()).contains("the gzip data is cut");
    }

    @Test
    void aDamagedRecordIsNamedAndTheOthersAreUsed() throws IOException {
        byte[] saved = ("@cut\nACGT\n+\nF\n" + new String(Saved.FASTQ.of(BLOCKS), UTF_8)).getBytes(UTF_8);
        ByteArrayOutputStream file = new ByteArrayOutputStream();

        assertThat(decode(saved, file).err()).contains("warning: line 1: the FASTQ record");
        assertThat(file.toByteArray()).isEqualTo(FILE);
        assertRefused(saved, "line 1: the FASTQ record");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 10, 30})
    void twoEquallyShortReadsAreNotTakenForWrapping(int first) {
        List<String> reads = new ArrayList<>(BLOCKS);
        reads.set(first - 1, reads.get(first - 1).substring(1));
        reads.set(2 * first - 1, reads.get(2 * first - 1).substring(1));
        ByteArrayOutputStream file = new ByteArrayOutputStream();

        Run run = decode(each(reads, line -> line + "\n"), file);

        assertThat(file.toByteArray()).as(run.err()).isEqualTo(FILE);
    }

    @ParameterizedTest
    @CsvSource({"60, false", "60, true", "1000000, false", "1000000, true"})
    void blocksThatFollowASequenceAreFound(int width, boolean damaged) {
        String sequence = SEQUENCE.get(0).substring(0, 5000) + SEQUENCE.get(0).substring(damaged ? 5001 : 5000);
        byte[] saved = (wrapped(sequence, width) + String.join("\n", BLOCKS)).getBytes(UTF_8);

        Run run = Run.withBytes(saved, OutputStream.nullOutputStream(), "decode", "-", "--channel", DNA, "--list");

        assertThat(run.out()).containsPattern("line-1 .* " + (damaged ? "no" : "yes"));
        assertThat(run.out()).containsPattern(" " + BLOCKS.size() + "  yes");
    }

    @Test
    void headersAloneAreNotValid() {
        assertRefused(">one\n>two\n".getBytes(UTF_8), "no symbols");
        assertRefused("Name,Sequence\n".getBytes(UTF_8), "no sequence");
    }

    private static void assertRefused(byte[] saved, String cause) {
        Run run = Run.withBytes(saved, OutputStream.nullOutputStream(), "validate", "-", "--channel", DNA);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause);
    }

    private static Run decode(byte[] saved, OutputStream file) {
        return Run.withBytes(saved, file, "decode", "-", "--channel", DNA, "--out", "-");
    }

    private static List<String> encoded(String... options) {
        String command = "encode - --out - --channel " + DNA + " " + String.join(" ", options);
        return Run.withBytes(FILE, OutputStream.nullOutputStream(), command.split(" "))
                .out()
                .lines()
                .toList();
    }

    private static byte[] each(List<String> lines, UnaryOperator<String> saved) {
        return lines.stream().map(saved).collect(joining()).getBytes(UTF_8);
    }

    private static String wrapped(String line, int width) {
        return line.replaceAll(".{1," + width + "}", "$0\n");
    }

    private static byte[] gzip(String... members) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String member : members) {
            try (OutputStream out = new GZIPOutputStream(bytes)) {
                out.write(member.getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
