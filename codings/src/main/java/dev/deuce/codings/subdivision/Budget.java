package dev.deuce.codings.subdivision;

/** The size of a search: the atoms of each side, the most rounds and posts on a path, and the seeded starts. */
record Budget(int atoms, int rounds, int posts, int starts) {}
