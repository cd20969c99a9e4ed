package dev.deuce.codings.interval;

/**
 * The rows of a small table with up to four symbols, laid out for a sender. Each symbol waits for the row that the one
 * before leads to, and here that takes a shift instead of a load.
 */
final class FourWayRows {
    static final int SYMBOLS = 4;

    private static final int MOST_STATES = (1 << Character.SIZE) / SYMBOLS;

    // A row has the fractions before the symbols 1, 2 and 3, and then the four rows that follow, in 16 bits each from
    // the top.
    final long[] rows;

    // The four characters, packed as those rows are.
    final long letters;

    FourWayRows(String alphabet, int states) {
        rows = new long[states * SYMBOLS];
        long packed = 0;
        for (int symbol = 0; symbol < alphabet.length(); symbol++) {
            packed |= inPlace(alphabet.charAt(symbol), symbol);
        }
        letters = packed;
    }

    static boolean suit(String alphabet, int states) {
        return alphabet.length() <= SYMBOLS && states <= MOST_STATES;
    }

    void setRow(int state, int[] weights, int[] next) {
        long before = 0;
        long following = 0;
        for (int symbol = 0; symbol < SYMBOLS; symbol++) {
            if (symbol < weights.length && weights[symbol] > 0) {
                before += weights[symbol];
                following |= inPlace(next[symbol] * SYMBOLS, symbol);
            }
            rows[state * SYMBOLS + symbol] = symbol < SYMBOLS - 1 ? before << Integer.SIZE : following;
        }
    }

    private static long inPlace(int value, int symbol) {
        return (long) value << (Character.SIZE * (SYMBOLS - 1 - symbol));
    }
}
