package dev.deuce.codings.interval;

import static dev.deuce.codings.interval.PartitionTable.edge;

import dev.deuce.core.coding.Bits;

/** Turns messages, one after the other, into the symbols of one walk through a table. */
public final class TableSender {
    private final PartitionTable table;
    private final long[] edges = new long[FourWayRows.SYMBOLS + 1];
    private Sender sender;

    // An index into the four-way rows if the table has them.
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
            if (table.fourWay != null) {
                end = sendAmongFour(table.fourWay, symbols, end, Padding.leastRangeToCut(sender));
            } else {
                symbols[end++] = sendOne();
            }
        }
        return end;
    }

    /** Ends the walk: fills the rest of an array with symbols that carry nothing, in each state the first with weight. */
    public void fill(char[] symbols, int from) {
        int here = table.fourWay == null ? row : row / FourWayRows.SYMBOLS * (table.width + 1);
        for (int at = from; at < symbols.length; at++) {
            int entry = here;
            while (PartitionTable.hasNoWeight(table.rows[entry], table.rows[entry + 1])) {
                entry++;
            }
            symbols[at] = table.alphabet[entry - here];
            here = (int) table.rows[entry];
        }
    }

    /** The symbol cannot be predicted, so it is counted from signs and its part is looked up, without a branch. */
    private int sendAmongFour(FourWayRows fourWay, char[] symbols, int from, long leastRange) {
        long[] rows = fourWay.rows;
        long letters = fourWay.letters;
        long[] edges = this.edges;
        long range = sender.range;
        long offset = sender.offset;
        int here = row;
        int at = from;
        do {
            long edge1 = Partition.roundedDown(range, rows[here]);
            long edge2 = Partition.roundedDown(range, rows[here + 1]);
            long edge3 = Partition.roundedDown(range, rows[here + 2]);
            int above = (int) (((offset - edge1) >>> 63) + ((offset - edge2) >>> 63) + ((offset - edge3) >>> 63));
            here = (char) (rows[here + 3] >>> (Character.SIZE * above));
            edges[3] = edge1;
            edges[2] = edge2;
            edges[1] = edge3;
            edges[0] = range;
            long low = edges[above + 1];
            range = edges[above] - low;
            offset -= low;
            symbols[at++] = (char) (letters >>> (Character.SIZE * above));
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
        char symbol = table.alphabet[entry - row];
        row = (int) table.rows[entry];
        return symbol;
    }

    private static Sender padded(Bits message) {
        return new Sender(Bits.join(message, Padding.ONES));
    }
}
