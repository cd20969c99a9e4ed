package dev.deuce.codings.store.reads;

import java.util.Optional;

/**
 * What became of the reads of a pool, for all its files together.
 *
 * @param reads all of them
 * @param flawless those that spell a block as they are, once they are turned round and their flanks are cut
 * @param clusters the groups that the others fell into; 0 if they were not needed
 * @param rebuilt the blocks that have no flawless read, and were found by search
 * @param errorRates an estimate from the strands that were found. Reads too poor to be matched to one are left out, so it is
 *     low if there are many of those. It is empty if no strand was found, or the reads with errors were not needed.
 */
public record ReadReport(long reads, long flawless, long clusters, long rebuilt, Optional<ErrorRates> errorRates) {}
