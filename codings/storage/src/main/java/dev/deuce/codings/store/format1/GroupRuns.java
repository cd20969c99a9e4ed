package dev.deuce.codings.store.format1;

import dev.deuce.codings.store.erasure.ReedSolomon;

/** Which block of a file holds what. */
record GroupRuns(TagShape shape, CopiedHeader header) {
    /** A group is in memory as a whole. */
    private static final int MOST_GROUP_BYTES = 1 << 24;

    /**
     * One codeword of the Reed-Solomon code.
     *
     * @param firstIndex the index of its first block
     * @param data its data blocks
     * @param blocks those and its parity blocks
     * @param fileBytes the bytes of the file that it holds
     */
    record Run(long firstIndex, int data, int blocks, int fileBytes) {}

    /** Tells whether the code exists. Only a header that Deuce did not write can fail this. */
    boolean isPossible() {
        int blocks = header.dataPerGroup() + header.parityPerGroup();
        return header.version() == 1
                && header.dataPerGroup() > 0
                && blocks <= mostGroupBlocks(shape.payloadBytes())
                && (header.parityPerGroup() == 0 || shape.payloadBytes() % ReedSolomon.SYMBOL_BYTES == 0);
    }

    long blocks() {
        return shape.headerBlocks() + dataBlocks() + groups() * header.parityPerGroup();
    }

    long groups() {
        return divideUp(dataBlocks(), header.dataPerGroup());
    }

    Run group(long number) {
        long bytesPerGroup = (long) header.dataPerGroup() * shape.payloadBytes();
        int bytes = (int) Math.min(bytesPerGroup, header.fileBytes() - number * bytesPerGroup);
        int data = (int) divideUp(bytes, shape.payloadBytes());
        long firstIndex = shape.headerBlocks() + number * (header.dataPerGroup() + header.parityPerGroup());
        return new Run(firstIndex, data, data + header.parityPerGroup(), bytes);
    }

    private long dataBlocks() {
        return divideUp(header.fileBytes(), shape.payloadBytes());
    }

    private static int mostGroupBlocks(int payload) {
        return Math.min(ReedSolomon.MOST_BLOCKS, MOST_GROUP_BYTES / payload);
    }

    private static long divideUp(long dividend, long divisor) {
        return (dividend + divisor - 1) / divisor;
    }
}
