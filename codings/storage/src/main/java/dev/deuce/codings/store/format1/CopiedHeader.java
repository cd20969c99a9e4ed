package dev.deuce.codings.store.format1;

import dev.deuce.codings.store.format.FileDigest;
import dev.deuce.core.coding.Bits;

/**
 * The bytes that describe a file of blocks. Its data blocks are cut into groups, of which only the last may be smaller,
 * and each group is followed by its parity blocks.
 *
 * @param version the version of the format
 * @param dataPerGroup the data blocks of a full group
 * @param parityPerGroup the parity blocks of every group
 * @param summary the {@link FileDigest}
 */
record CopiedHeader(int version, int dataPerGroup, int parityPerGroup, Bits summary) {
    private static final int VERSION_BITS = 8;
    private static final int COUNT_BITS = 16;

    static final int BYTES = (VERSION_BITS + 2 * COUNT_BITS + FileDigest.BITS) / Byte.SIZE;

    /** Reads a header from the start of an array. */
    static CopiedHeader parse(byte[] bytes) {
        Bits bits = Bits.ofBytes(bytes);
        return new CopiedHeader(
                (int) bits.number(0, VERSION_BITS),
                (int) bits.number(VERSION_BITS, COUNT_BITS),
                (int) bits.number(VERSION_BITS + COUNT_BITS, COUNT_BITS),
                bits.slice(VERSION_BITS + 2 * COUNT_BITS, Byte.SIZE * BYTES));
    }

    byte[] toBytes() {
        return Bits.join(
                        Bits.ofNumber(version, VERSION_BITS),
                        Bits.ofNumber(dataPerGroup, COUNT_BITS),
                        Bits.ofNumber(parityPerGroup, COUNT_BITS),
                        summary)
                .toBytes();
    }

    int fileId() {
        return TaggedBlock.checksum(toBytes()) & 0xFFFF;
    }

    long fileBytes() {
        return FileDigest.lengthIn(summary);
    }
}
