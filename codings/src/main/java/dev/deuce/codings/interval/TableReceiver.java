package dev.deuce.codings.interval;

import static dev.deuce.codings.interval.PartitionTable.edge;

import dev.deuce.core.coding.Bits;

/** Turns the symbols of a {@link TableSender} back into its messages. */
public final class TableReceiver {
    private final PartitionTable table;
    private Receiver receiver;
    private int row;
    private boolean stuck;

    /** Starts in the table's first state, with a first message of so many bits. */
    public TableReceiver(PartitionTable table, int length) {
        this.table = table;
        receiver = Receiver.of(length + Padding.BITS);
    }

    /** Goes on from the present state with another message of so many bits. */
    public void begin(int length) {
        receiver = Receiver.of(length + Padding.BITS);
    }

    /** Tells whether the symbols so far determine the message. */
    public boolean finished() {
        return Padding.isAllThatIsLeft(receiver);
    }

    /** Tells whether it stopped before a character that no sender writes there. */
    public boolean stuck() {
        return stuck;
    }

    /** Takes symbols until the message is finished, it is stuck or they end. Returns the index of the first not taken. */
    public int receive(char[] symbols, int from, int to) {
        int end = from;
        while (end < to && !stuck && !finished()) {
            receiver.makeAmple();
            end = receiveWhileAmple(symbols, end, to, Padding.leastRangeToCut(receiver));
        }
        return end;
    }

    /** Returns the finished message. */
    public Bits message() {
        Bits padded = receiver.firstCandidate();
        return padded.slice(0, padded.length() - Padding.BITS);
    }

    private int receiveWhileAmple(char[] symbols, int from, int to, long leastRange) {
        long[] rows = table.rows;
        long range = receiver.range;
        long low = receiver.low;
        int here = row;
        int at = from;
        do {
            int symbol = table.numberOf(symbols[at++]);
            if (symbol < 0) {
                stuck = true;
                return at - 1;
            }
            here += symbol;
            long entry = rows[here];
            long begin = edge(range, entry);
            range = edge(range, rows[here + 1]) - begin;
            low += begin;
            here = (int) entry;
        } while (range >= leastRange && at < to);
        if (range == 0) {
            // Only a symbol without weight leaves nothing of an ample range.
            stuck = true;
            return at - 1;
        }
        receiver.range = range;
        receiver.low = low;
        row = here;
        return at;
    }
}
