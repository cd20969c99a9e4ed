package dev.deuce.codings.store.format;

import java.util.Arrays;

/** A pool's frames in the order of their indices. Where frames share an index, the most reads win, and a tie has no winner. */
final class IndexedBlocks {
    private static final int FRAME_BITS = 31;

    final BlockShape shape;
    private final FramePool pool;
    private final SpreadParity parity;

    // Each is an index and then the number of its frame.
    private final long[] entries;
    private final int size;

    IndexedBlocks(FramePool pool, BlockShape shape) {
        this.pool = pool;
        this.shape = shape;
        parity = new SpreadParity(shape.bits(), shape.repairBits());
        long[] all = new long[pool.size()];
        Arrays.parallelSetAll(all, this::entry);
        Arrays.sort(all);
        int kept = 0;
        for (int next = 0; next < all.length; ) {
            long index = all[next] >> FRAME_BITS;
            long winner = -1;
            for (int most = 0; next < all.length && all[next] >> FRAME_BITS == index; next++) {
                int votes = index < 0 ? 0 : pool.votes(frameOf(all[next]));
                winner = votes > most ? all[next] : votes == most ? -1 : winner;
                most = Math.max(most, votes);
            }
            if (winner >= 0) {
                all[kept++] = winner;
            }
        }
        entries = all;
        size = kept;
    }

    int id() {
        return pool.id;
    }

    int size() {
        return size;
    }

    /** Returns how many blocks have a lower index. */
    int rank(long index) {
        int found = Arrays.binarySearch(entries, 0, size, (index << FRAME_BITS) - 1);
        return found < 0 ? ~found : found + 1;
    }

    long index(int rank) {
        return entries[rank] >> FRAME_BITS;
    }

    void copyPayload(int rank, byte[] payloads, int offset) {
        shape.copyPayload(parity.remove(pool.frame(frameOf(entries[rank]))), pool.id, payloads, offset);
    }

    /** Returns -1 for a frame that can be no block of this shape. */
    private long entry(int number) {
        long[] frame = pool.frame(number);
        long index = parity.holdsIn(frame) ? shape.index(parity.remove(frame)) : -1;
        return index >>> Integer.SIZE == 0 ? (index << FRAME_BITS) | number : -1;
    }

    private static int frameOf(long entry) {
        return (int) entry & Integer.MAX_VALUE;
    }
}
