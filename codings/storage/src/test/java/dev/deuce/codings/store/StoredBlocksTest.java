package dev.deuce.codings.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.codings.store.page.PageDecoder;
import dev.deuce.core.constraint.Constraint;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Every later version must pass this with the files in {@code format-2} as they are. {@link PageDecoder} was written from
 * {@code docs/stored-format.md} alone.
 */
class StoredBlocksTest {
    private static final Path STORED = Path.of("src/test/resources/format-2");
    private static final Stored RUN_3 = Stored.under(Constraint.named("dna:run=3"));

    @ParameterizedTest
    @CsvSource({"run3.txt, false, 150, 15, 5, 8", "window10.txt, true, 200, 0, 0, 0", "short.txt, false, 60, 50, 30, 26"
    })
    void theSamplesAreWrittenAsEverAndRestoredWithoutTheirFirstBlocks(
            String name, boolean window, int length, double redundancy, double repair, int lost) throws IOException {
        byte[] file = Files.readAllBytes(STORED.resolve("file.txt"));
        List<String> blocks = Files.readAllLines(STORED.resolve(name));
        List<String> reads = blocks.subList(lost, blocks.size());
        Stored code = window ? Stored.DNA : RUN_3;

        assertThat(code.blocks(file, length, redundancy, repair)).isEqualTo(blocks);
        assertThat(code.file(reads)).isEqualTo(file);
        assertThat(PageDecoder.decode(window, reads)).isEqualTo(file);
    }

    /** They are too many to keep here, so their digest stands for them. */
    @Test
    @Tag("slow")
    void blocksOfTwoGroupsAreAsTheyWereStored() throws Exception {
        byte[] file = Stored.randomFile(300_000, 1);
        List<String> blocks = RUN_3.blocks(file, 40, 1, 2);
        byte[] lines = (String.join("\n", blocks) + "\n").getBytes(StandardCharsets.US_ASCII);

        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(lines)))
                .isEqualTo("d57d16cafcead9be39f15f32d48044e647e323523539e998a45afc2d2abdb1f3");
        assertThat(RUN_3.file(blocks.subList(752, blocks.size()))).isEqualTo(file);
        assertThat(PageDecoder.decode(false, blocks)).isEqualTo(file);
    }
}
