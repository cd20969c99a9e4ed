package dev.deuce.codings.store.format1;

/**
 * What all blocks of one file have in common. Its last three fields are the <i>tag</i>, which is added to every check.
 * So they cost no bits, and a reader finds a file's blocks as those whose checks are off by the same amount.
 *
 * @param bits what a block carries in all
 * @param indexBytes from 0 to 7; the index also gets the bits that make no whole byte
 * @param headerCopies from 1 to {@link #MOST_HEADER_COPIES}
 * @param fileId 16 bits of the header's checksum
 */
record TagShape(int bits, int indexBytes, int headerCopies, int fileId) {
    static final int CHECK_BITS = 24;
    static final int MOST_HEADER_COPIES = 32;

    static TagShape ofTag(int bits, int tag) {
        return new TagShape(bits, tag >>> 21, (tag >>> 16) % MOST_HEADER_COPIES + 1, tag & 0xFFFF);
    }

    int tag() {
        return (indexBytes << 21) | ((headerCopies - 1) << 16) | fileId;
    }

    /** It may be 0 or less, and then there are no such blocks. */
    int payloadBytes() {
        return (bits - CHECK_BITS) / Byte.SIZE - indexBytes;
    }

    int indexBits() {
        return bits % Byte.SIZE + Byte.SIZE * indexBytes;
    }

    /** The blocks that one copy of the header takes. */
    int headerParts() {
        return (CopiedHeader.BYTES + payloadBytes() - 1) / payloadBytes();
    }

    /** The blocks that all its copies take. They have the lowest indices. */
    int headerBlocks() {
        return headerCopies * headerParts();
    }
}
