package dev.deuce.codings.store.erasure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ReedSolomonProperties {
    private static final int BLOCK = 4;

    @Property(tries = 100)
    void parityMeetsTheEquationsOfTheFormat(
            @ForAll @IntRange(min = 1, max = 70) int data,
            @ForAll @IntRange(min = 1, max = 40) int parity,
            @ForAll long seed) {
        ByteBuffer blocks = ByteBuffer.wrap(codeword(data, parity, new Random(seed)));
        for (int column = 0; column < BLOCK; column += 2) {
            int[] sums = new int[parity];
            for (int i = 0; i < data + parity; i++) {
                int term = blocks.getChar(i * BLOCK + column);
                for (int power = 0; power < parity; power++, term = multiply(term, i)) {
                    sums[power] ^= term;
                }
            }
            assertThat(sums).containsOnly(0);
        }
    }

    @Property(tries = 100)
    void asManyBlocksAsThereIsParityAreRebuilt(
            @ForAll @IntRange(min = 1, max = 300) int data,
            @ForAll @IntRange(min = 1, max = 100) int parity,
            @ForAll long seed) {
        Random random = new Random(seed);
        byte[] whole = codeword(data, parity, random);
        byte[] blocks = whole.clone();
        BitSet erased = new BitSet();
        random.ints(0, data + parity)
                .distinct()
                .limit(random.nextBoolean() ? parity : 1 + random.nextInt(parity))
                .forEach(block -> {
                    erased.set(block);
                    Arrays.fill(blocks, block * BLOCK, (block + 1) * BLOCK, (byte) 7);
                });

        ReedSolomon.fillIn(blocks, BLOCK, erased);

        assertThat(blocks).isEqualTo(whole);
    }

    @Example
    void theLongestCodewordWorks() {
        asManyBlocksAsThereIsParityAreRebuilt(ReedSolomon.MOST_BLOCKS - 50_000, 50_000, 1);
    }

    private static byte[] codeword(int data, int parity, Random random) {
        byte[] blocks = new byte[(data + parity) * BLOCK];
        random.nextBytes(blocks);
        BitSet erased = new BitSet();
        erased.set(data, data + parity);
        ReedSolomon.fillIn(blocks, BLOCK, erased);
        return blocks;
    }

    /** By shifting and adding, without tables. */
    private static int multiply(int left, int right) {
        int product = 0;
        for (int bit = 15; bit >= 0; bit--) {
            product = (product << 1) ^ (product >= 0x8000 ? 0x1100B : 0) ^ (((right >> bit) & 1) * left);
        }
        return product;
    }
}
