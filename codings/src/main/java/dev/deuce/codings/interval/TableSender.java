package dev.deuce.codings.interval;

import static dev.deuce.codings.interval.PartitionTable.edge;

import dev.deuce.core.coding.Bits;

/** Turns messages, one after the other, into the symbols of one walk through a table. */
public final class TableSender {
    private final PartitionTable table;
    private final long[] edges = new long[PartitionTable.LEAST_WIDTH + 1];
    private Sender sender;
    private int row;

    /** Starts in the table's first state, with a first message. */
    public TableSender(PartitionTable table, Bits message) {
        this.table = table;
        sender = padded(message);
    }

    /** Goes on from the present state with another message. */
    public void begin(Bits message) {
        sender = padded(message);
    }

    /** Tells whether the symbols so far determine the message. */
    public boolean finished() {
        return Padding.isAllThatIsLeft(sender);
    }

    /** Writes symbols from an index on, until the message is finished or the array is full. Returns where they end. */
    public int send(char[] symbols, int from) {
        int end = from;
        while (end < symbols.length && !finished()) {
            sender.makeAmple();
            if (table.width == PartitionTable.LEAST_WIDTH) {
                end = sendAmongFour(symbols, end, Padding.leastRangeToCut(sender));
            } else {
                symbols[end++] = sendOne();
            }
        }
        // Spelling the numbers afterwards leaves the loop above more registers.
        for (int at = from; at < end; at++) {
            symbols[at] = table.alphabet[symbols[at]];
        }
        return end;
    }

    /** Fills the rest of an array with symbols that carry nothing: in each state the first that has weight. */
    public void fill(char[] symbols, int from) {
        for (int at = from; at < symbols.length; at++) {
            int entry = row;
            while (PartitionTable.hasNoWeight(table.rows[entry], table.rows[entry + 1])) {
                entry++;
            }
            symbols[at] = table.alphabet[entry - row];
            row = (int) table.rows[entry];
        }
    }

    /** The symbol cannot be predicted, so it is counted from signs and its part is looked up, without a branch. */
    private int sendAmongFour(char[] symbols, int from, long leastRange) {
        long[] rows = table.rows;
        long[] edges = this.edges;
        long range = sender.range;
        long offset = sender.offset;
        int here = row;
        int at = from;
        do {
            long edge1 = edge(range, rows[here + 1]);
            long edge2 = edge(range, rows[here + 2]);
            long edge3 = edge(range, rows[here + 3]);
            int symbol = (int) (3 + ((offset - edge1) >> 63) + ((offset - edge2) >> 63) + ((offset - edge3) >> 63));
            here = (int) rows[here + symbol];
            edges[1] = edge1;
            edges[2] = edge2;
            edges[3] = edge3;
            edges[4] = range;
            long low = edges[symbol];
            range = edges[symbol + 1] - low;
            offset -= low;
            symbols[at++] = (char) symbol;
        } while (range >= leastRange && at < symbols.length);
        sender.range = range;
        sender.offset = offset;
        row = here;
        return at;
    }

    /** Bisects for the last symbol whose part begins at or before the offset. */
    private char sendOne() {
        int entry = row;
        for (int left = table.width; left > 1; left -= left / 2) {
            entry += edge(sender.range, table.rows[entry + left / 2]) <= sender.offset ? left / 2 : 0;
        }
        long low = edge(sender.range, table.rows[entry]);
        sender.range = edge(sender.range, table.rows[entry + 1]) - low;
        sender.offset -= low;
        char symbol = (char) (entry - row);
        row = (int) table.rows[entry];
        return symbol;
    }

    private static Sender padded(Bits message) {
        return new Sender(Bits.join(message, Padding.ONES));
    }
}
