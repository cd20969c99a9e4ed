package dev.deuce.codings.store.format;

import dev.deuce.codings.internal.SplitMix64;
import dev.deuce.codings.store.erasure.ReedSolomon;
import dev.deuce.core.coding.Bits;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How the body of a block is divided. Its data, the payload and then the index, has parity bits spread evenly through it.
 *
 * @param bits the whole frame
 * @param repairBits the spread parity
 * @param indexBits what the payload leaves of the data
 */
public record BlockShape(int bits, int repairBits, int indexBits) {
    /** A payload is a whole number of the outer code's symbols. */
    static final int SYMBOL_BITS = Byte.SIZE * ReedSolomon.SYMBOL_BYTES;

    private static final int WIDEST_INDEX = 3 * SYMBOL_BITS - 1;

    /** Returns the shapes that have a payload, from the largest payload down. */
    static List<BlockShape> all(int bits, int repairBits) {
        int data = bits - Frame.CHECK_BITS - repairBits;
        return IntStream.iterate(
                        Math.floorMod(data, SYMBOL_BITS),
                        index -> index < data && index <= WIDEST_INDEX,
                        index -> index + SYMBOL_BITS)
                .mapToObj(index -> new BlockShape(bits, repairBits, index))
                .toList();
    }

    /** Returns the bits of a block that hold the file or its parity. */
    public int payloadBits() {
        return bits - Frame.CHECK_BITS - repairBits - indexBits;
    }

    int payloadBytes() {
        return payloadBits() / Byte.SIZE;
    }

    /** Returns the frame of a block whose payload lies in an array from an offset on. */
    Bits frame(int id, long index, byte[] payloads, int offset) {
        long[] data = new long[Words.count(bits)];
        Words.fromBytes(payloads, offset, payloadBytes(), data);
        whiten(data, id, index);
        if (indexBits > 0) {
            Words.add(data, payloadBits(), indexBits, index ^ indexMask(data));
        }
        return Frame.sealed(new SpreadParity(bits, repairBits).insert(data), bits, id);
    }

    /** Reads the index from a block's data. */
    long index(long[] data) {
        return indexBits == 0
                ? 0
                : (Words.get(data, payloadBits(), indexBits) ^ indexMask(data)) & (-1L >>> -indexBits);
    }

    /** Copies the payload of a block's data into an array, and spoils the data. */
    void copyPayload(long[] data, int id, byte[] payloads, int offset) {
        whiten(data, id, index(data));
        Words.toBytes(data, payloads, offset, payloadBytes());
    }

    /** No two blocks have the same key, so they do not look alike even if their payloads are equal. */
    private void whiten(long[] data, int id, long index) {
        SplitMix64 stream = new SplitMix64(RunningHash.mix((index << Frame.CHECK_BITS) | id));
        int payload = payloadBits();
        for (int at = 0; at < payload; at += Long.SIZE) {
            data[at >>> 6] ^= stream.getAsLong() & (-1L << Math.max(0, at + Long.SIZE - payload));
        }
    }

    /** The index must be read before it is known, so its key is the start of the whitened payload. */
    private static long indexMask(long[] data) {
        return RunningHash.mix(data[0] >>> -SYMBOL_BITS);
    }
}
