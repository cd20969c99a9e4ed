package dev.deuce.codings.store.recovery;

/**
 * Where the blocks of a file stand in its reads, and how they are spelt.
 *
 * @param table its number among the {@linkplain Setting#tables tables}
 */
record Placement(int table, int length, Margins margins) {}
