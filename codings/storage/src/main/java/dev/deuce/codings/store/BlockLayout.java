package dev.deuce.codings.store;

import dev.deuce.codings.store.erasure.ReedSolomon;
import dev.deuce.core.coding.Bits;
import java.util.Optional;

/** Which block of a file holds what. */
record BlockLayout(BlockShape shape, BlockHeader header) {
    /** A group is in memory as a whole. */
    private static final int MOST_GROUP_BYTES = 1 << 24;

    /** The chance of losing every copy of the header, when as many blocks are lost as the parity can make up for. */
    private static final double HEADER_LOSS = 1e-6;

    /**
     * One codeword of the Reed-Solomon code.
     *
     * @param firstIndex the index of its first block
     * @param data its data blocks
     * @param blocks those and its parity blocks
     * @param fileBytes the bytes of the file that it holds
     */
    record Group(long firstIndex, int data, int blocks, int fileBytes) {}

    /** Returns the layout with the largest payload for blocks of so many bits, unless they are too short for any. */
    static Optional<BlockLayout> choose(int bits, Bits summary, double redundancyPercent) {
        for (int indexBytes = 0; indexBytes <= BlockShape.MOST_INDEX_BYTES; indexBytes++) {
            int payload = new BlockShape(bits, indexBytes, 1, 0).payloadBytes();
            if (payload > 0 && (redundancyPercent == 0 || payload % ReedSolomon.SYMBOL_BYTES == 0)) {
                BlockHeader header = header(payload, summary, redundancyPercent);
                int copies = headerCopies(header, redundancyPercent);
                BlockLayout layout = new BlockLayout(new BlockShape(bits, indexBytes, copies, header.fileId()), header);
                if ((layout.blocks() - 1) >>> layout.shape.indexBits() == 0) {
                    return Optional.of(layout);
                }
            }
        }
        return Optional.empty();
    }

    /** Tells whether the code exists. Only a header that Deuce did not write can fail this. */
    boolean isPossible() {
        int blocks = header.dataPerGroup() + header.parityPerGroup();
        return header.dataPerGroup() > 0
                && blocks <= mostGroupBlocks(shape.payloadBytes())
                && (header.parityPerGroup() == 0 || shape.payloadBytes() % ReedSolomon.SYMBOL_BYTES == 0);
    }

    long blocks() {
        return shape.headerBlocks() + dataBlocks() + groups() * header.parityPerGroup();
    }

    long groups() {
        return divideUp(dataBlocks(), header.dataPerGroup());
    }

    Group group(long number) {
        long bytesPerGroup = (long) header.dataPerGroup() * shape.payloadBytes();
        int bytes = (int) Math.min(bytesPerGroup, header.fileBytes() - number * bytesPerGroup);
        int data = (int) divideUp(bytes, shape.payloadBytes());
        long firstIndex = shape.headerBlocks() + number * (header.dataPerGroup() + header.parityPerGroup());
        return new Group(firstIndex, data, data + header.parityPerGroup(), bytes);
    }

    private long dataBlocks() {
        return divideUp(header.fileBytes(), shape.payloadBytes());
    }

    /** The groups are as large as they can be, and of nearly equal size. */
    private static BlockHeader header(int payload, Bits summary, double percent) {
        long data = Math.max(1, divideUp(summary.number(0, FileDigest.LENGTH_BITS), payload));
        long mostData = (long) ((mostGroupBlocks(payload) - 1) * 100 / (100 + percent));
        int perGroup = (int) divideUp(data, divideUp(data, mostData));
        return new BlockHeader(SequenceFormat.VERSION, perGroup, (int) Math.ceil(perGroup * percent / 100), summary);
    }

    private static int mostGroupBlocks(int payload) {
        return Math.min(ReedSolomon.MOST_BLOCKS, MOST_GROUP_BYTES / payload);
    }

    private static int headerCopies(BlockHeader header, double percent) {
        int most = Math.min(header.parityPerGroup() + 1, BlockShape.MOST_HEADER_COPIES);
        double loss = percent / (100 + percent);
        int copies = 1;
        for (double allLost = loss; allLost > HEADER_LOSS && copies < most; allLost *= loss) {
            copies++;
        }
        return copies;
    }

    private static long divideUp(long dividend, long divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
