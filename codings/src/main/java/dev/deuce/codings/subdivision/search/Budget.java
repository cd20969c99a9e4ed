package dev.deuce.codings.subdivision.search;

/** The size of a search: the atoms of each side, the most rounds and posts on a path, and the seeded starts. */
public record Budget(int atoms, int rounds, int posts, int starts) {}
