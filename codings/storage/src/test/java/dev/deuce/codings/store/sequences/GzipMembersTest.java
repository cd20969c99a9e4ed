package dev.deuce.codings.store.sequences;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class GzipMembersTest {
    private static final int HEADER = 10;
    private static final List<String> ALL = List.of("a=ACGT", "b=GGCC", "c=TTAA");

    private final byte[] first = member(">a\nACGT\n");
    private final byte[] second = member(">b\nGGCC\n");
    private final byte[] third = member(">c\nTTAA\n");

    GzipMembersTest() throws IOException {}

    @Test
    void optionalFieldsEmptyMembersAndPaddingAreNoDamage() throws IOException {
        byte[] header = {0x1f, (byte) 0x8b, 8, 30, 0, 0, 0, 0, 0, 3, 2, 0, 'B', 'C', 'n', 0, 'c', 0, 1, 2};
        byte[] body = Arrays.copyOfRange(second, HEADER, second.length);

        assertThat(read(first, header, body, member(""), third, new byte[99])).isEqualTo(new ReadBack(ALL, List.of()));
    }

    @Test
    void everyWrongBitIsHarmlessOrNamed() throws IOException {
        for (int bit = 0; bit < 8 * second.length; bit++) {
            byte[] damaged = second.clone();
            damaged[bit / 8] ^= (byte) (1 << (bit % 8));
            ReadBack read = read(first, damaged, third);

            assertThat(read.sequences().equals(ALL) || !read.damage().isEmpty())
                    .as("bit %d", bit)
                    .isTrue();
        }
    }

    @Test
    void readingGoesOnAfterABadHeaderOrZeros() throws IOException {
        second[1] = 0;
        for (byte[] lost : List.of(second, new byte[second.length])) {
            ReadBack read = read(first, lost, third);

            assertThat(read.sequences()).containsExactly("a=ACGT", "c=TTAA");
            assertThat(read.damage()).singleElement().asString().startsWith("line 3: the gzip data");
        }
    }

    @Test
    void everyCutIsNamed() throws IOException {
        for (int length = 1; length < second.length; length++) {
            assertThat(read(first, Arrays.copyOf(second, length)).damage()).hasSize(1);
        }
    }

    private static ReadBack read(byte[]... parts) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(file::writeBytes);
        return ReadBack.of(file.toByteArray(), "ACGT");
    }

    private static byte[] member(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
