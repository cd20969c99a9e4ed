package dev.deuce.codings.store;

import static dev.deuce.codings.store.Stored.DNA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.deuce.core.constraint.Constraint;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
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
        assertThat(8.0
                        * MEBIBYTE.length
                        / (200 * DNA.blocks(MEBIBYTE, 200, 0, 0).size()))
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
    void theBenchmarksFileHasOneAndAHalfBitsABase() throws IOException {
        List<String> blocks = Stored.under(Constraint.named("dna:run=3")).blocks(Stored.randomFile(19_456, 1), 150, 6);

        assertThat(8.0 * 19_456 / (150 * blocks.size())).isGreaterThanOrEqualTo(1.5);
    }

    /** The header takes more than one of these blocks. */
    @Test
    void everyChoiceOfAsManyBlocksAsTheParityMayBeLost() throws IOException {
        byte[] file = Stored.randomFile(20, 1);
        List<String> blocks = DNA.blocks(file, 100, 15);
        assertThat(blocks).hasSize(3 + 8);

        for (int kept = 0; kept < 1 << blocks.size(); kept++) {
            if (Integer.bitCount(kept) == 3) {
                assertThat(DNA.file(BitSet.valueOf(new long[] {kept}).stream()
                                .mapToObj(blocks::get)
                                .toList()))
                        .isEqualTo(file);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5})
    @Tag("slow")
    void theLastBlockOfATinyFileIsNotForgottenAmongForeignReads(int repair) throws IOException {
        byte[] file = {1, 2, 3};
        List<String> blocks = DNA.blocks(file, 200, 15, repair);
        ReadOptions options =
                ReadOptions.DEFAULT.withFile(DNA.pool(blocks).files().get(0).id());
        List<String> reads = new ArrayList<>(blocks.subList(8, 9));
        DNA.blocks(Stored.randomFile(200_000, 5), 100, 0, 0)
                .forEach(block -> reads.add(new StringBuilder(block).reverse().toString()));

        assertThat(Stored.only(DNA.pool(reads, repair == StorageCode.DEFAULT_REPAIR ? ReadOptions.DEFAULT : options)))
                .isEqualTo(file);
    }

    @Test
    void theFirstTheLastOrRandomBlocksMayBeLostButNoMoreThanTheParity() throws IOException {
        List<String> blocks = DNA.blocks(FILE, 200, 10);
        int data = (27 + 4000 + 37) / 38;
        assertThat(blocks).hasSize(data + 11);

        assertThat(DNA.file(blocks.subList(11, blocks.size()))).isEqualTo(FILE);
        assertThatExceptionOfType(RestoreException.class)
                .isThrownBy(() -> DNA.file(blocks.subList(0, data - 1)))
                .withMessageContaining("12 are missing or damaged, and that is 1 more than");
        for (int seed = 0; seed < 50; seed++) {
            assertThat(DNA.file(blocks.subList(0, data))).isEqualTo(FILE);
            Collections.shuffle(blocks, new Random(seed));
        }
    }

    @Test
    @Tag("slow")
    void tenMegabytesSurviveARunOfEightPercent() throws IOException {
        byte[] file = Stored.randomFile(10_000_000, 4);
        List<String> blocks = DNA.blocks(file, 150, 10);
        int run = blocks.size() * 8 / 100;

        for (int first : new int[] {0, blocks.size() / 2, blocks.size() - run}) {
            List<String> reads = new ArrayList<>(blocks);
            reads.subList(first, first + run).clear();
            assertThat(Arrays.equals(DNA.file(reads), file))
                    .as("from %d", first)
                    .isTrue();
        }
    }

    @Test
    void filesInOnePoolAreListedAndNoneIsTakenByChance() throws IOException {
        List<String> reads = new ArrayList<>();
        for (int i = 0; i < 255; i++) {
            reads.addAll(DNA.blocks(new byte[] {1, (byte) i}, 150, 15));
        }
        Pool pool = DNA.pool(reads);
        Set<Byte> restored = new HashSet<>();
        for (Pool.Entry entry : pool.files()) {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            pool.restore(entry.id(), file);
            restored.add(file.toByteArray()[1]);
        }

        assertThat(restored).hasSize(255);
        assertThatIllegalArgumentException().isThrownBy(() -> DNA.file(reads)).withMessageContaining("several files");
    }

    @Test
    void noTwoBlocksLookAlikeEvenIfTheFilesDo() throws IOException {
        byte[] other = new byte[3000];
        other[2999] = 1;
        List<String> blocks = new ArrayList<>(DNA.blocks(new byte[3000], 150, 15));
        blocks.addAll(DNA.blocks(other, 150, 15));

        for (int from = 0; from < 150; from += 25) {
            int start = from;
            assertThat(blocks).map(block -> block.substring(start, start + 25)).doesNotHaveDuplicates();
        }
    }

    @Test
    void aRepairThatLeavesNoPayloadGetsTheRangeThatWorks() throws IOException {
        String message = catchThrowableOfType(IllegalArgumentException.class, () -> DNA.blocks(FILE, 150, 15, 95))
                .getMessage();
        int most = Integer.parseInt(message.replaceAll(".*from 0 to (\\d+) percent.*", "$1"));

        assertThat(DNA.file(DNA.blocks(FILE, 150, 15, most))).isEqualTo(FILE);
        assertThatIllegalArgumentException().isThrownBy(() -> DNA.blocks(FILE, 150, 15, most + 1));
    }

    @Test
    void severalGroupsAreRepaired() throws IOException {
        byte[] file = Stored.randomFile(300_001, 3);
        List<String> blocks = DNA.blocks(file, 45, 2.5, 0);
        Collections.shuffle(blocks, new Random(1));

        assertThat(blocks.size()).isGreaterThan(1 << 16);
        assertThat(DNA.file(blocks.subList(1000, blocks.size()))).isEqualTo(file);
    }

    @Test
    @Tag("slow")
    void copiesDamageAndForeignReadsAreSortedOut() throws IOException {
        List<String> blocks = DNA.blocks(FILE, 200, 0);
        List<String> reads = new ArrayList<>(List.of("", "hello", "ACGT"));
        Random random = new Random(1);
        for (int copy = 0; copy < 300; copy++) {
            blocks.forEach(block -> reads.add(damaged(block, random)));
        }
        reads.addAll(blocks);
        reads.addAll(blocks);
        reads.addAll(DNA.blocks(Stored.randomFile(4000, 9), 200, 0).subList(1, 21));
        Collections.shuffle(reads, random);
        ByteArrayOutputStream file = new ByteArrayOutputStream();

        Decoded found = DNA.decode(reads, file);

        assertThat(file.toByteArray()).isEqualTo(FILE);
        assertThat(found.missing()).isZero();
        // Damage to the last symbols is often harmless.
        assertThat(found.damaged()).isBetween(290L * blocks.size(), 300L * blocks.size() + 23);
        assertThat(found.warnings()).singleElement().asString().contains("20 blocks belong to the file");
    }

    @Test
    void missingBlocksAreNamed() throws IOException {
        List<String> reads = DNA.blocks(FILE, 200, 0);
        int blocks = reads.size();
        reads.remove(blocks - 1);
        reads.subList(9, 12).clear();

        RestoreException failure = catchThrowableOfType(RestoreException.class, () -> DNA.file(reads));

        assertThat(failure).hasMessageContaining("without redundancy. Missing: 10-12, " + blocks + ".");
        assertThat(failure.found().missingBlocks()).containsExactly(10L, 11L, 12L, (long) blocks);
        assertThatExceptionOfType(RestoreException.class)
                .isThrownBy(() -> DNA.file(reads.subList(1, reads.size())))
                .withMessageContaining("Missing at least: 1, 10-12.");
    }

    @Test
    @Tag("slow")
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
        assertThatIOException()
                .isThrownBy(() -> DNA.code().encode(changing, new StringWriter()))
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
