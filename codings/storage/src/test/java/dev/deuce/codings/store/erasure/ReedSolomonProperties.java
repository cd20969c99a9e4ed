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
    void parityIsTheValuesOfThePolynomialThroughTheData(
            @ForAll @IntRange(min = 1, max = 70) int data,
            @ForAll @IntRange(min = 1, max = 40) int parity,
            @ForAll long seed) {
        Random random = new Random(seed);
        ByteBuffer values = ByteBuffer.allocate(2 * (data + parity));
        int[] coefficients = random.ints(data, 0, 1 << 16).toArray();
        for (int place = 0; place < data + parity; place++) {
            values.putChar(valueAt(place, coefficients));
        }
        byte[] blocks = Arrays.copyOf(Arrays.copyOf(values.array(), 2 * data), 2 * (data + parity));

        ReedSolomon.interpolate(blocks, 2, below(data), data + parity);

        assertThat(blocks).isEqualTo(values.array());
    }

    @Property(tries = 150)
    void eachWrongBlockIsLocatedForTwoSpareOnes(
            @ForAll @IntRange(min = 1, max = 200) int data,
            @ForAll @IntRange(max = 12) int wrong,
            @ForAll @IntRange(max = 20) int lost,
            @ForAll long seed) {
        Random random = new Random(seed);
        int count = data + 2 * wrong + lost;
        byte[] blocks = codeword(data, count - data, random);
        int[] places = random.ints(0, count).distinct().limit(wrong + lost).toArray();
        BitSet known = below(count);
        BitSet planted = new BitSet();
        for (int i = 0; i < places.length; i++) {
            (i < wrong ? planted : known).flip(places[i]);
            blocks[places[i] * BLOCK + random.nextInt(BLOCK)] ^= (byte) (1 + random.nextInt(255));
        }

        assertThat(ErrorLocator.wrongBlocks(blocks, BLOCK, known)).isEqualTo(planted);
    }

    @Property(tries = 100)
    void asManyBlocksAsThereIsParityAreRebuilt(
            @ForAll @IntRange(min = 1, max = 300) int data,
            @ForAll @IntRange(min = 1, max = 100) int parity,
            @ForAll long seed) {
        Random random = new Random(seed);
        byte[] whole = codeword(data, parity, random);
        byte[] blocks = whole.clone();
        BitSet known = below(data + parity);
        random.ints(0, data + parity)
                .distinct()
                .limit(random.nextBoolean() ? parity : 1 + random.nextInt(parity))
                .forEach(block -> {
                    known.clear(block);
                    Arrays.fill(blocks, block * BLOCK, (block + 1) * BLOCK, (byte) 7);
                });

        ReedSolomon.interpolate(blocks, BLOCK, known, data + parity);

        assertThat(blocks).isEqualTo(whole);
    }

    @Property(tries = 100)
    void aFewLossesAreRebuiltInBlocksOfAnyWidth(
            @ForAll @IntRange(min = 3, max = 9) int placeBits,
            @ForAll @IntRange(min = 1, max = 40) int columns,
            @ForAll long seed) {
        Random random = new Random(seed);
        int places = 1 << placeBits;
        int unknown = 1 + random.nextInt(places >> random.nextInt(1, placeBits));
        int count = places - random.nextInt(unknown);
        ByteBuffer whole = ByteBuffer.allocate(2 * columns * count);
        for (int column = 0; column < columns; column++) {
            int[] coefficients = random.ints(places - unknown, 0, 1 << 16).toArray();
            for (int place = 0; place < count; place++) {
                whole.putChar(2 * (place * columns + column), valueAt(place, coefficients));
            }
        }
        byte[] blocks = whole.array().clone();
        BitSet known = below(count);
        random.ints(0, count).distinct().limit(unknown - (places - count)).forEach(block -> {
            known.clear(block);
            Arrays.fill(blocks, 2 * columns * block, 2 * columns * (block + 1), (byte) 7);
        });

        ReedSolomon.interpolate(blocks, 2 * columns, known, count);

        assertThat(blocks).isEqualTo(whole.array());
    }

    @Example
    void theLongestCodewordWorks() {
        asManyBlocksAsThereIsParityAreRebuilt(ReedSolomon.MOST_BLOCKS - 50_000, 50_000, 1);
    }

    private static byte[] codeword(int data, int parity, Random random) {
        byte[] blocks = new byte[(data + parity) * BLOCK];
        random.nextBytes(blocks);
        ReedSolomon.interpolate(blocks, BLOCK, below(data), data + parity);
        return blocks;
    }

    private static char valueAt(int place, int[] coefficients) {
        int value = 0;
        for (int coefficient : coefficients) {
            value = multiply(value, place) ^ coefficient;
        }
        return (char) value;
    }

    /** By shifting and adding, without tables. */
    private static int multiply(int left, int right) {
        int product = 0;
        for (int bit = 15; bit >= 0; bit--) {
            product = (product << 1) ^ (product >= 0x8000 ? 0x1100B : 0) ^ (((right >> bit) & 1) * left);
        }
        return product;
    }

    private static BitSet below(int end) {
        BitSet places = new BitSet();
        places.set(0, end);
        return places;
    }
}
