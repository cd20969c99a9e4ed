package dev.deuce.codings.store.format;

import dev.deuce.codings.interval.MaxentropicTable;
import dev.deuce.codings.interval.PartitionTable;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The first symbols of a block, as far as they tell its bits. It follows the interval that a reader would have, and checks each
 * parity bit as soon as the whole interval agrees on it. A search makes millions, so they are overwritten rather than made anew.
 */
public final class BlockPrefix {
    /** What {@link #extend} returns for a symbol that no block has there. */
    public static final int CONTRADICTION = -1;

    // These three are those of "Frames" in docs/stored-format.md.
    private static final int PADDING_BITS = 64;
    private static final int RANGE_BITS = 61;
    private static final long AMPLE = 1L << 32;

    /** Settled bits are taken at least so often, before they leave the 128 that are kept. */
    private static final int MOST_UNTAKEN = 32;

    private final Rules rules;
    private int row;
    private int unread;
    private long range;
    // The last 128 bits of the interval's lower end.
    private long high;
    private long low;
    // The next stop, the bits up to the last one in its word, and the hash of the words before.
    private int stop;
    private long word;
    private long hash;

    /** What all prefixes of one shape of block share. It is immutable. */
    public static final class Rules {
        private final PartitionTable table;
        private final int paddedBits;
        // The places at which bits are taken, after a -1 and before an end mark.
        private final int[] stops;
        private final boolean[] isParity;

        /** With no repair bits, only the constraint restricts a prefix. */
        public Rules(MaxentropicTable table, int length, int repairBits) {
            this.table = table.partitions();
            int bits = table.bitsIn(length);
            paddedBits = bits + PADDING_BITS;
            BitSet parity = new BitSet();
            IntStream.range(0, repairBits)
                    .map(new SpreadParity(bits, repairBits)::place)
                    .forEach(parity::set);
            stops = IntStream.rangeClosed(-1, parity.length())
                    .filter(place -> (place + 1) % MOST_UNTAKEN == 0 || place == parity.length() || parity.get(place))
                    .map(place -> place == parity.length() ? Integer.MAX_VALUE : place)
                    .toArray();
            isParity = new boolean[stops.length];
            for (int i = 1; i < stops.length; i++) {
                isParity[i] = parity.get(stops[i]);
            }
        }
    }

    /** Makes the prefix of no symbols. */
    public BlockPrefix(Rules rules) {
        this.rules = rules;
        range = 1;
        unread = rules.paddedBits;
        stop = 1;
        refill();
    }

    /** Returns the chance that a symbol comes next in a random block. */
    public float chanceOf(int symbol) {
        float share = rules.table.share(row, symbol);
        if (!isComplete()) {
            return share;
        }
        return share > 0 && rules.table.edge(row, symbol, AMPLE) == 0 ? 1 : 0;
    }

    /** Becomes another prefix and one symbol with a chance. Returns how many more parity bits hold, or {@link #CONTRADICTION}. */
    public int extend(BlockPrefix shorter, int symbol) {
        row = rules.table.next(shorter.row, symbol);
        unread = shorter.unread;
        if (shorter.isComplete()) {
            range = shorter.range;
            return 0;
        }
        long begin = rules.table.edge(shorter.row, symbol, shorter.range);
        range = rules.table.edge(shorter.row, symbol + 1, shorter.range) - begin;
        low = shorter.low + begin;
        high = shorter.high + carry(shorter.low, low);
        stop = shorter.stop;
        word = shorter.word;
        hash = shorter.hash;
        int confirmed = takeSettledBits();
        if (range < AMPLE && !isComplete()) {
            refill();
        }
        return confirmed;
    }

    private int takeSettledBits() {
        long last = low + range - 1;
        long highDifference = high ^ (high + carry(low, last));
        int unsettled = highDifference == 0
                ? Long.SIZE - Long.numberOfLeadingZeros(low ^ last)
                : 2 * Long.SIZE - Long.numberOfLeadingZeros(highDifference);
        int read = rules.paddedBits - unread;
        int confirmed = 0;
        for (int place; (place = rules.stops[stop]) < read - unsettled; stop++) {
            int shift = read - 1 - place;
            long bits = shift >= Long.SIZE ? high >>> shift : (high << 1 << ~shift) | (low >>> shift);
            word |= (bits & ((1L << (place - rules.stops[stop - 1])) - 1)) << ~place;
            if (rules.isParity[stop]) {
                if ((RunningHash.ofPartialWord(hash, word, place) ^ (word << place)) < 0) {
                    return CONTRADICTION;
                }
                confirmed++;
            }
            if ((place + 1) % Long.SIZE == 0) {
                hash = RunningHash.mix(hash ^ word);
                word = 0;
            }
        }
        return confirmed;
    }

    /** Tells whether only the padding is open. The symbols that follow carry nothing. */
    private boolean isComplete() {
        return unread <= PADDING_BITS && Long.SIZE - Long.numberOfLeadingZeros(range - 1) <= PADDING_BITS - unread;
    }

    private void refill() {
        int shift = Math.min(unread, Long.numberOfLeadingZeros(range) - (Long.SIZE - RANGE_BITS));
        high = (high << shift) | (low >>> -shift);
        low <<= shift;
        range <<= shift;
        unread -= shift;
    }

    /** Returns 1 if adding less than 2^63 to a number has wrapped round. */
    private static long carry(long before, long after) {
        return (before & ~after) >>> 63;
    }
}
