package dev.deuce.codings.store;

import static dev.deuce.codings.store.Stored.DNA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlocksTest {
    private static final byte[] FILE = Stored.randomFile(4000, 1);
    private static final byte[] MEBIBYTE = Stored.randomFile(1 << 20, 2);

    @Test
    void aMebibyteIsDense() throws IOException {
        assertThat(DNA.code().blockBits(200)).isBetween(361, 363);
        assertThat(8.0 * MEBIBYTE.length / (200 * DNA.blocks(MEBIBYTE, 200, 0).size()))
                .isGreaterThan(1.58);
    }

    @Test
    @Tag("slow")
    void aMebibyteSurvivesThreePercentOfLossAndDamage() throws IOException {
        List<String> blocks = DNA.blocks(MEBIBYTE, 200, 10);
        for (int seed = 0; seed < 100; seed++) {
            Random random = new Random(seed);
            List<String> reads = new ArrayList<>();
            for (String block : blocks) {
                double fate = random.nextDouble();
                if (fate >= 0.015) {
                    reads.add(fate < 0.03 ? damaged(block, random) : block);
                }
            }
            assertThat(DNA.file(reads)).isEqualTo(MEBIBYTE);
        }
    }

    @Test
    void anyStretchAsLongAsTheParityMayBeLostButNoMoreBlocks() throws IOException {
        List<String> blocks = DNA.blocks(FILE, 200, 5);
        for (int first = 0; first + 5 <= blocks.size(); first++) {
            List<String> reads = new ArrayList<>(blocks);
            reads.subList(first, first + 5).clear();
            assertThat(DNA.file(reads)).isEqualTo(FILE);
        }
        blocks.subList(2, 8).clear();
        assertThatExceptionOfType(RestoreException.class)
                .isThrownBy(() -> DNA.file(blocks))
                .withMessageContaining("6 are missing or damaged, and that is 1 more than");
    }

    @Test
    void severalGroupsAreRepaired() throws IOException {
        byte[] file = Stored.randomFile(300_001, 3);
        List<String> blocks = DNA.blocks(file, 45, 2.5);
        Collections.shuffle(blocks, new Random(1));

        assertThat(blocks.size()).isGreaterThan(1 << 16);
        assertThat(DNA.file(blocks.subList(1000, blocks.size()))).isEqualTo(file);
    }

    @Test
    void copiesDamageAndForeignReadsAreSortedOut() throws IOException {
        List<String> blocks = DNA.blocks(FILE, 200, 0);
        List<String> reads = new ArrayList<>(List.of("", "hello", "ACGT"));
        Random random = new Random(1);
        for (int copy = 0; copy < 300; copy++) {
            blocks.forEach(block -> reads.add(damaged(block, random)));
        }
        reads.addAll(blocks);
        reads.addAll(blocks);
        reads.addAll(DNA.blocks(Stored.randomFile(4000, 9), 200, 0).subList(0, 20));
        Collections.shuffle(reads, random);
        ByteArrayOutputStream file = new ByteArrayOutputStream();

        Decoded found = DNA.decode(reads, file);

        assertThat(file.toByteArray()).isEqualTo(FILE);
        assertThat(found.missing()).isZero();
        // Damage to the last symbols is often harmless.
        assertThat(found.damaged()).isBetween(290L * blocks.size(), 300L * blocks.size() + 23);
        assertThat(found.warnings()).singleElement().asString().contains("2 files");
    }

    @Test
    void aWrongBlockThatPassesItsCheckIsOutvotedOrCaughtByTheDigest() throws IOException {
        MaxentropicTable table = MaxentropicTable.of(Automaton.of(Stored.WINDOW_10));
        List<String> reads = DNA.blocks(FILE, 200, 0);
        String right = reads.get(7);
        reads.set(7, Block.of(Block.read(table, right).shape(), 7, MEBIBYTE, 0).spell(table, 200));

        assertThatExceptionOfType(RestoreException.class)
                .isThrownBy(() -> DNA.file(reads))
                .withMessageContaining("digest");
        reads.add(right);
        assertThatExceptionOfType(RestoreException.class)
                .isThrownBy(() -> DNA.file(reads))
                .withMessageEndingWith("Missing: 8");
        reads.add(right);
        assertThat(DNA.file(reads)).isEqualTo(FILE);
    }

    @Test
    void missingBlocksAreNamed() throws IOException {
        List<String> reads = DNA.blocks(FILE, 200, 0);
        int blocks = reads.size();
        reads.remove(blocks - 1);
        reads.subList(9, 12).clear();

        RestoreException failure = catchThrowableOfType(RestoreException.class, () -> DNA.file(reads));

        assertThat(failure).hasMessageEndingWith("without redundancy. Missing: 10-12, " + blocks);
        assertThat(failure.found().missingBlocks()).containsExactly(10L, 11L, 12L, (long) blocks);
        assertThatExceptionOfType(RestoreException.class)
                .isThrownBy(() -> DNA.file(reads.subList(1, reads.size())))
                .withMessageEndingWith("Missing at least: 1, 10-12");
    }

    @Test
    void anotherConstraintFindsNoFile() throws IOException {
        List<String> reads = DNA.blocks(FILE, 200, 10);

        assertThatExceptionOfType(RestoreException.class)
                .isThrownBy(() -> Stored.under(Constraint.named("dna:run=3")).file(reads))
                .withMessageContaining("another constraint");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 300, 20_000})
    void aBlockThatIsTooShortGetsTheLeastLengthThatWorks(int bytes) throws IOException {
        byte[] file = Stored.randomFile(bytes, 1);
        for (int redundancy : new int[] {0, 10}) {
            String message = catchThrowableOfType(IllegalArgumentException.class, () -> DNA.blocks(file, 5, redundancy))
                    .getMessage();
            int least = Integer.parseInt(message.substring(message.lastIndexOf(' ') + 1));

            assertThat(DNA.file(DNA.blocks(file, least, redundancy))).isEqualTo(file);
            assertThatIllegalArgumentException().isThrownBy(() -> DNA.blocks(file, least - 1, redundancy));
        }
    }

    @Test
    void theLongestBlocksAndTheGreatestRedundancyWork() throws IOException {
        List<String> blocks = DNA.blocks(FILE, StorageCode.MAX_BLOCK_LENGTH, StorageCode.MAX_REDUNDANCY);

        assertThat(DNA.file(blocks.subList(blocks.size() - 2, blocks.size()))).isEqualTo(FILE);
        assertThatIllegalArgumentException().isThrownBy(() -> DNA.blocks(FILE, StorageCode.MAX_BLOCK_LENGTH + 1, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> DNA.blocks(FILE, 200, Double.NaN));
    }

    @Test
    void aFileThatChangesIsRefused() {
        AtomicInteger version = new AtomicInteger();
        StorageCode.Source changing = () -> new ByteArrayInputStream(Stored.randomFile(100, version.getAndIncrement()));

        assertThatIOException()
                .isThrownBy(() -> DNA.code().encodeBlocks(changing, 200, 0, (number, block) -> {}))
                .withMessageContaining("changed");
    }

    /** Replaces, deletes or inserts one base. */
    private static String damaged(String block, Random random) {
        int at = random.nextInt(block.length());
        char other = "ACGT".replace(block.substring(at, at + 1), "").charAt(random.nextInt(3));
        int kind = random.nextInt(3);
        return block.substring(0, at) + (kind == 1 ? "" : other) + block.substring(kind == 2 ? at : at + 1);
    }
}
