package dev.deuce.codings.store.format;

/**
 * Parity bits that lie evenly in a block's body, each a hash of all bits before it. A wrong beginning soon contradicts one,
 * so a search through noisy reads can drop it.
 */
final class SpreadParity {
    /** Fewer than 2^20 steps of this precision round as exact ones do. */
    private static final int FRACTION_BITS = 40;

    private final int count;
    private final long step;

    SpreadParity(int frameBits, int count) {
        this.count = count;
        step = ((long) (frameBits - Frame.CHECK_BITS) << FRACTION_BITS) / Math.max(1, count);
    }

    /** Returns the body for some data. Both arrays have room for a frame, and end in zeros. */
    long[] insert(long[] data) {
        if (count == 0) {
            return data;
        }
        long[] body = new long[data.length];
        long state = 0;
        for (int i = 0, k = 0; k < count; i++) {
            long word = Words.get(data, i * Long.SIZE - k, Long.SIZE);
            for (int place; k < count && (place = place(k)) >>> 6 == i; k++) {
                long moved = word & (-1L >>> place);
                long parity = RunningHash.ofPartialWord(state, word, place) & Long.MIN_VALUE;
                word ^= moved ^ (moved >>> 1) ^ (parity >>> place);
            }
            body[i] = word;
            state = RunningHash.mix(state ^ word);
        }
        return body;
    }

    boolean holdsIn(long[] frame) {
        RunningHash hash = new RunningHash(frame);
        for (int k = 0; k < count; k++) {
            int place = place(k);
            if ((hash.before(place) ^ (frame[place >>> 6] << place)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns a frame's data. Other bits may follow it. */
    long[] remove(long[] frame) {
        if (count == 0) {
            return frame;
        }
        long[] data = new long[frame.length];
        for (int i = 0, k = 0; k < count; i++) {
            long word = frame[i];
            int at = i * Long.SIZE - k;
            for (int removed = 0, place; k < count && (place = place(k)) >>> 6 == i; k++, removed++) {
                word ^= (word ^ (word << 1)) & (-1L >>> (place - removed));
            }
            Words.add(data, at, Long.SIZE, word);
        }
        return data;
    }

    /** The last parity bit ends the body. */
    int place(int k) {
        return (int) (((k + 1) * step - 1) >>> FRACTION_BITS);
    }
}
