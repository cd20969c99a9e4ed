package dev.deuce.codings.interval;

import dev.deuce.core.coding.Bits;

/** Turns symbols back into the message, by adding up the lower ends of their parts. */
public final class Receiver extends Interval {
    // The first candidate is settled + low * 2^unread.
    private MessageSum settled;
    // The lower ends since the last refill. Together they are below the range of that time, so they cannot overflow.
    long low;

    private Receiver(long range, int unread, MessageSum settled, long low) {
        super(range, unread);
        this.settled = settled;
        this.low = low;
    }

    /** Returns a receiver for a message of a length. It needs no more memory than that message. */
    public static Receiver of(int length) {
        return new Receiver(1, length, new MessageSum.InPlace(length), 0);
    }

    /** Returns a receiver whose {@link #fork} takes constant time. It needs about ten times the message's memory. */
    public static Receiver forkable(int length) {
        return new Receiver(1, length, new MessageSum.Shared(length, 0, 0, null), 0);
    }

    /** Returns an independent copy of a {@link #forkable} receiver. */
    public Receiver fork() {
        if (!(settled instanceof MessageSum.Shared)) {
            throw new IllegalStateException("this receiver is not forkable");
        }
        return new Receiver(range, unread, settled, low);
    }

    /** Narrows the interval to a symbol's part. If that is empty, it changes nothing and returns false. */
    public boolean receive(Partition partition, int symbol) {
        makeAmple();
        return symbol >= 0
                && symbol < partition.symbols()
                && narrow(partition.edge(range, symbol), partition.edge(range, symbol + 1));
    }

    /**
     * Does what {@link #receive} does, for a range of at least the partition's {@link Partition#leastRoundedDownRange}.
     *
     * @param from {@link Partition#fractionBefore} of the symbol
     * @param to that of the next symbol
     */
    public boolean receiveBetween(long from, long to) {
        return narrow(Partition.roundedDown(range, from), Partition.roundedDown(range, to));
    }

    /** Returns the first candidate. Once the interval is {@linkplain #finished finished}, that is the message. */
    public Bits firstCandidate() {
        shiftIn(0);
        return settled.toBits();
    }

    private boolean narrow(long from, long to) {
        if (from == to) {
            return false;
        }
        low += from;
        range = to - from;
        return true;
    }

    @Override
    void shiftIn(int bits) {
        settled = settled.plus(low, unread);
        low = 0;
    }
}
