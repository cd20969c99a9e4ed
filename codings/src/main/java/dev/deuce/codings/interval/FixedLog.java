package dev.deuce.codings.interval;

/** Base-2 logarithms in integers: a table of 257 points, with straight lines between them. */
final class FixedLog {

    private static final int INDEX_BITS = 8;
    private static final int TABLE_BITS = 28;
    private static final int RESULT_BITS = Long.numberOfTrailingZeros(Interval.ONE_BIT);
    private static final int[] TABLE = table();

    private FixedLog() {}

    /** Every step rounds down and the chords lie under the curve, so the result is never too large. */
    static long log2(long positive) {
        int zeros = Long.numberOfLeadingZeros(positive);
        long fraction = positive << zeros << 1;
        int index = (int) (fraction >>> (Long.SIZE - INDEX_BITS));
        long between = fraction << INDEX_BITS >>> Integer.SIZE;
        long log = TABLE[index] + (((TABLE[index + 1] - TABLE[index]) * between) >>> Integer.SIZE);
        return (Long.SIZE - 1 - zeros) * Interval.ONE_BIT + (log >>> (TABLE_BITS - RESULT_BITS));
    }

    /** Squaring doubles a logarithm, so each square that passes 2 yields a binary digit 1. */
    private static int[] table() {
        int points = 1 << INDEX_BITS;
        int[] table = new int[points + 1];
        for (int i = 0; i < points; i++) {
            long x = (long) (points + i) << (30 - INDEX_BITS);
            for (int bit = 0; bit < TABLE_BITS; bit++) {
                x = (x * x) >>> 30;
                int digit = (int) (x >>> 31);
                table[i] = 2 * table[i] + digit;
                x >>>= digit;
            }
        }
        table[points] = 1 << TABLE_BITS;
        return table;
    }
}
