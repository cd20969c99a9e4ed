package dev.deuce.codings.store;

/**
 * What was written for a file.
 *
 * @param bytes the length of the file
 * @param symbols all symbols, those of headers, checks and redundancy included
 * @param blocks the number of blocks; 1 for a single sequence
 * @param parityBlocks those of them that only make up for lost ones
 */
public record Encoded(long bytes, long symbols, long blocks, long parityBlocks) {
    /** Returns the file's bits over all symbols. */
    public double bitsPerSymbol() {
        return (double) Byte.SIZE * bytes / symbols;
    }
}
