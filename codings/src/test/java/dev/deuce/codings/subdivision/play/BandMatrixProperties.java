package dev.deuce.codings.subdivision.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.coding.Bits;
import dev.deuce.testkit.Messages;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BandMatrixProperties {
    @Property(tries = 150)
    void aFewMoreParitiesThanUnknownBitsRestoreABlock(
            @ForAll @IntRange(min = 1, max = 4096) int length,
            @ForAll @IntRange(max = 100) int percentUnknown,
            @ForAll long seed) {
        Random random = new Random(seed);
        Bits block = Messages.random(length, ~seed);
        BitSet unknown = new BitSet();
        BitList known = new BitList();
        for (int i = 0; i < length; i++) {
            unknown.set(i, random.nextInt(100) < percentUnknown);
            known.add(block.get(i) && !unknown.get(i) ? 1 : 0);
        }
        int fewest = unknown.cardinality();

        BandMatrix matrix = IntStream.rangeClosed(Math.max(0, fewest - 1), fewest + 20)
                .mapToObj(rows -> new BandMatrix(rows, length))
                .filter(each -> each.solverFor(unknown).isPresent())
                .findFirst()
                .orElseThrow();

        assertThat(matrix.rows()).isGreaterThanOrEqualTo(fewest);
        assertThat(matrix.solverFor(unknown).orElseThrow().solve(known.toBits(), matrix.parities(block)))
                .isEqualTo(block);
    }
}
