package dev.deuce.codings.interval;

import dev.deuce.core.coding.Bits;

/** Turns a message into symbols, by following it into one part of each partition. */
public final class Sender extends Interval {
    private final Bits message;
    // Where the bits that were read lie in the interval: 0 <= offset < range.
    private long offset;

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
     * must be at least the partition's {@link Partition#leastPlainRange}.
     *
     * @param beforeSecond {@link Partition#fractionBefore} of symbol 1
     * @param beforeThird that of symbol 2
     */
    public int sendOneOfThree(long beforeSecond, long beforeThird) {
        long whole = range;
        long second = Partition.roundedDown(whole, beforeSecond);
        long third = Partition.roundedDown(whole, beforeThird);
        // All ones if the message lies before that edge, and otherwise zero.
        long belowSecond = (offset - second) >> 63;
        long belowThird = (offset - third) >> 63;
        long middle = third - second;
        long low = third - (middle & belowThird) - (second & belowSecond);
        long high = whole - ((whole - third) & belowThird) - (middle & belowSecond);
        offset -= low;
        range = high - low;
        return (int) (2 + belowSecond + belowThird);
    }

    @Override
    void shiftIn(int bits) {
        offset = (offset << bits) | message.number(message.length() - unread, bits);
    }
}
