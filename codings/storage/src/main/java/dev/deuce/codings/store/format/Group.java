package dev.deuce.codings.store.format;

import dev.deuce.codings.store.erasure.ErrorLocator;
import dev.deuce.codings.store.erasure.ReedSolomon;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/** The blocks that were read of one codeword of the outer code. */
record Group(IndexedBlocks blocks, int number) {
    /** The most redundancy leaves a quarter of a group's places filled, so emptier ones are not worth interpolating. */
    private static final int MOST_PLACES_FOR_A_BLOCK = 64;

    /** Counts the blocks before a place. */
    int countBelow(int place) {
        return blocks.rank(BlockLayout.index(number, 0) + place) - first();
    }

    /**
     * Reads the header from the first group. Interpolating through all its blocks gives the first payloads without knowing
     * how many blocks there were, so no block is special.
     */
    Optional<BlockLayout> header() {
        int payload = blocks.shape.payloadBytes();
        int parts = (BlockLayout.HEADER_BYTES + payload - 1) / payload;
        Optional<BlockLayout> direct =
                countBelow(parts) == parts ? parse(payloads(parts, parts, false)) : Optional.empty();
        int count = countBelow(
                Math.min(ReedSolomon.MOST_BLOCKS, MOST_PLACES_FOR_A_BLOCK * countBelow(ReedSolomon.MOST_BLOCKS)));
        if (direct.isPresent() || count < parts) {
            return direct;
        }
        int places = (int) blocks.index(first() + count - 1) + 1;
        return (long) places * payload > Integer.MAX_VALUE / 2
                ? Optional.empty()
                : parse(payloads(places, parts, false)).or(() -> parse(payloads(places, parts, true)));
    }

    /**
     * Returns the payloads of so many places, with those before {@code wanted} filled in.
     *
     * @param doubt whether to spend parity on finding wrong blocks, and leave those out
     */
    byte[] payloads(int places, int wanted, boolean doubt) {
        int payload = blocks.shape.payloadBytes();
        byte[] payloads = new byte[places * payload];
        BitSet known = new BitSet();
        int first = first();
        int end = first + countBelow(places);
        IntStream.range(first, end).forEach(rank -> known.set(place(rank)));
        IntStream.range(first, end)
                .parallel()
                .forEach(rank -> blocks.copyPayload(rank, payloads, place(rank) * payload));
        if (doubt) {
            known.andNot(ErrorLocator.wrongBlocks(payloads, payload, known));
        }
        ReedSolomon.interpolate(payloads, payload, known, wanted);
        return payloads;
    }

    private Optional<BlockLayout> parse(byte[] payloads) {
        return BlockLayout.parse(payloads, blocks.shape, blocks.id());
    }

    private int first() {
        return blocks.rank(BlockLayout.index(number, 0));
    }

    private int place(int rank) {
        return (int) (blocks.index(rank) - BlockLayout.index(number, 0));
    }
}
