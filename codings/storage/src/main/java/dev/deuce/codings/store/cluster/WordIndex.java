package dev.deuce.codings.store.cluster;

import dev.deuce.codings.internal.SplitMix64;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the reads that share words (k-mers) with a given one, at about the same places. The words are longer the more reads
 * there are, and a large pool has only a sample of them indexed. So the time and memory for a read hardly grow with the pool.
 */
final class WordIndex {
    private static final int PLACE_BITS = 7;

    /** A word's place is counted in so many parts of its read. */
    static final int PLACES = 1 << PLACE_BITS;

    /** An entry is a read's number and a place, in one positive int. */
    static final int MOST_READS = 1 << (Integer.SIZE - 1 - PLACE_BITS);

    private static final int ENTRIES_FOR_EACH_LOAD = 1 << 20;
    private static final int LEAST_WORDS_A_READ = 16;
    private static final int MOST_VOTES = 16;
    private static final int BATCH = 1 << 12;
    private static final int MOST_BUCKET_BITS = Integer.SIZE - PLACE_BITS;
    private static final int SHARE_BITS = 16;
    private static final long BASE = 0x9E3779B97F4A7C15L;

    final int wordLength;
    private final byte[][] reads;
    private final Effort effort;
    private final long sampledShare;
    private final int bucketBits;
    // The entries of a bucket begin at its start, in the order of their reads.
    private final int[] starts;
    private final int[] entries;

    WordIndex(byte[][] reads, double bitsPerSymbol, Effort effort) {
        this.reads = reads;
        this.effort = effort;
        long symbols = Stream.of(reads).mapToLong(read -> read.length).sum();
        // Even a few reads need words that one read does not hold many times.
        double different = Math.max(1 << 12, (double) symbols / effort.load);
        wordLength = (int) Math.ceil(StrictMath.log(different) / StrictMath.log(2) / bitsPerSymbol);
        long wanted = Math.min(
                symbols,
                Math.max((long) ENTRIES_FOR_EACH_LOAD * effort.load, (long) LEAST_WORDS_A_READ * reads.length));
        sampledShare = (wanted << SHARE_BITS) / symbols;
        bucketBits = Math.min(MOST_BUCKET_BITS, Long.SIZE - Long.numberOfLeadingZeros(wanted));
        starts = new int[(1 << bucketBits) + 1];
        // Hashing is done on all cores, and apart from the loops below, whose cache misses can then overlap.
        for (int from = 0; from < reads.length; from += BATCH) {
            for (int[] words : wordsOfBatch(from)) {
                for (int word : words) {
                    starts[word >>> PLACE_BITS]++;
                }
            }
        }
        Arrays.parallelPrefix(starts, Integer::sum);
        entries = new int[starts[starts.length - 1]];
        for (int from = (reads.length - 1) / BATCH * BATCH; from >= 0; from -= BATCH) {
            List<int[]> batch = wordsOfBatch(from);
            for (int read = batch.size() - 1; read >= 0; read--) {
                for (int word : batch.get(read)) {
                    entries[--starts[word >>> PLACE_BITS]] = ((from + read) << PLACE_BITS) | (word & (PLACES - 1));
                }
            }
        }
    }

    /** Returns twice the number of each such read, plus 1 if it matches when turned round. Those with the most words come first. */
    int[] neighbours(int number, ReadAlphabet alphabet) {
        int[] hits = new int[0];
        for (int orientation = 0; orientation < alphabet.orientations(); orientation++) {
            hits = withHits(hits, wordsOf(alphabet.oriented(reads[number], orientation)), number, orientation);
        }
        return byVotes(hits);
    }

    /** Returns the different hits, the most frequent first. It counts twice, as sorting would take longer than all else. */
    private static int[] byVotes(int[] hits) {
        int slotBits = Integer.SIZE + 1 - Integer.numberOfLeadingZeros(hits.length);
        // A hash table of the hits' ranks of first appearance, plus 1.
        int[] slots = new int[1 << slotBits];
        int[] votes = new int[hits.length];
        int[] ahead = new int[MOST_VOTES + 1];
        int distinct = 0;
        for (int hit : hits) {
            int slot = (int) ((hit * BASE) >>> -slotBits);
            while (slots[slot] != 0 && hits[slots[slot] - 1] != hit) {
                slot = (slot + 1) & (slots.length - 1);
            }
            if (slots[slot] == 0) {
                hits[distinct++] = hit;
                slots[slot] = distinct;
            }
            if (votes[slots[slot] - 1] < MOST_VOTES) {
                // It now has more votes than all that stay at this number.
                ahead[votes[slots[slot] - 1]++]++;
            }
        }
        int[] ranked = new int[distinct];
        for (int i = 0; i < distinct; i++) {
            ranked[ahead[votes[i]]++] = hits[i];
        }
        return ranked;
    }

    /** Appends the other reads that hold some words, once for each word. */
    private int[] withHits(int[] earlier, int[] words, int number, int orientation) {
        int[] froms = new int[words.length];
        int[] sizes = new int[words.length];
        int total = 0;
        for (int i = 0; i < words.length; i++) {
            froms[i] = starts[words[i] >>> PLACE_BITS];
            sizes[i] = starts[(words[i] >>> PLACE_BITS) + 1] - froms[i];
        }
        int most = 4 * effort.load;
        for (int i = 0; i < words.length; i++) {
            if (sizes[i] > most) {
                // Of a strand with very many reads, those nearest in the file are enough to chain them all.
                int own = Arrays.binarySearch(entries, froms[i], froms[i] + sizes[i], number << PLACE_BITS);
                froms[i] = Math.max(froms[i], Math.min(froms[i] + sizes[i] - most, (own < 0 ? ~own : own) - most / 2));
                sizes[i] = most;
            }
            total += sizes[i];
        }
        int[] hits = Arrays.copyOf(earlier, earlier.length + total);
        for (int i = 0, at = earlier.length; i < words.length; at += sizes[i++]) {
            System.arraycopy(entries, froms[i], hits, at, sizes[i]);
        }
        int count = earlier.length;
        for (int i = 0, at = earlier.length; i < words.length; i++) {
            for (int end = at + sizes[i]; at < end; at++) {
                int read = hits[at] >>> PLACE_BITS;
                int apart = Math.abs((hits[at] & (PLACES - 1)) - (words[i] & (PLACES - 1)));
                hits[count] = 2 * read + orientation;
                count += apart <= effort.tolerance && read != number ? 1 : 0;
            }
        }
        return Arrays.copyOf(hits, count);
    }

    private List<int[]> wordsOfBatch(int from) {
        return Arrays.stream(reads, from, Math.min(reads.length, from + BATCH))
                .parallel()
                .map(this::wordsOf)
                .toList();
    }

    /** Returns the bucket and the place of each sampled word. */
    private int[] wordsOf(byte[] read) {
        long leaving = 1;
        long word = 0;
        for (int i = 0; i < Math.min(wordLength, read.length); i++) {
            word = word * BASE + read[i];
            leaving *= BASE;
        }
        int step = (PLACES << SHARE_BITS) / read.length;
        int[] words = new int[read.length];
        int count = 0;
        long previous = ~word;
        for (int start = 0; start + wordLength <= read.length; start++) {
            long hash = SplitMix64.output(word + effort.load);
            words[count] = ((int) (hash >>> -bucketBits) << PLACE_BITS) | ((start * step) >>> SHARE_BITS);
            // A run of one symbol counts once.
            count += word == previous ? 0 : (int) (((hash & ((1 << SHARE_BITS) - 1)) - sampledShare) >>> 63);
            previous = word;
            if (start + wordLength < read.length) {
                word = word * BASE + read[start + wordLength] - leaving * read[start];
            }
        }
        return Arrays.copyOf(words, count);
    }
}
