package dev.deuce.codings.store;

/**
 * What was written for a file.
 *
 * @param bytes the length of the file
 * @param symbols all symbols, those of headers, checks and redundancy included
 * @param blocks the number of blocks; 1 for a single sequence
 * @param parityBlocks those of them that only make up for lost ones
 * @param groups the groups to which the blocks are dealt in turn; each may lose its share of {@code parityBlocks}
 * @param payloadBits the bits of a block that hold the file or its parity; 0 for a single sequence
 * @param id what tells the file from others in a {@link Pool}; empty for a single sequence
 */
public record Encoded(
        long bytes, long symbols, long blocks, long parityBlocks, int groups, int payloadBits, String id) {
    /** Returns the file's bits over all symbols. */
    public double bitsPerSymbol() {
        return (double) Byte.SIZE * bytes / symbols;
    }
}
