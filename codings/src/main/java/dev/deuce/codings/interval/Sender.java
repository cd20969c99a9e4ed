package dev.deuce.codings.interval;

import dev.deuce.core.coding.Bits;

/** Turns a message into symbols, by following it into one part of each partition. */
public final class Sender extends Interval {
    private final Bits message;
    // Where the bits that were read lie in the interval: 0 <= offset < range.
    long offset;

    /** Starts with all the messages of this one's length as candidates. */
    public Sender(Bits message) {
        super(1, message.length());
        this.message = message;
    }

    /** Returns the symbol whose part holds the message, and narrows the interval to that part. */
    public int send(Partition partition) {
        if (makeAmple() && partition.symbols() <= 3) {
            return sendOneOfThree(partition.fractionBefore(1), partition.fractionBefore(2));
        }
        int symbol = 0;
        long low = 0;
        long high;
        while ((high = partition.edge(range, symbol + 1)) <= offset) {
            low = high;
            symbol++;
        }
        offset -= low;
        range = high - low;
        return symbol;
    }

    /**
     * Does what {@link #send} does for up to three symbols, without a branch: the symbol cannot be predicted. The range
     * must be at least the partition's {@link Partition#leastRoundedDownRange}.
     *
     * @param beforeSecond {@link Partition#fractionBefore} of symbol 1
     * @param beforeThird that of symbol 2
     */
    public int sendOneOfThree(long beforeSecond, long beforeThird) {
        long whole = range;
        long second = Partition.roundedDown(whole, beforeSecond);
        long third = Partition.roundedDown(whole, beforeThird);
        long at = offset;
        // Each choice has a comparison of its own, so that HotSpot makes it a conditional move.
        long low = at < second ? 0 : second;
        long high = at < third ? third : whole;
        low = third <= at ? third : low;
        high = second > at ? second : high;
        offset = at - low;
        range = high - low;
        return (int) (2 + ((at - second) >> 63) + ((at - third) >> 63));
    }

    @Override
    void shiftIn(int bits) {
        offset = (offset << bits) | message.number(message.length() - unread, bits);
    }
}
