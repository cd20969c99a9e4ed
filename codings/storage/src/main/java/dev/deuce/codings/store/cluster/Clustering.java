package dev.deuce.codings.store.cluster;

import dev.deuce.codings.internal.SplitMix64;
import dev.deuce.codings.interval.MaxentropicTable;
import dev.deuce.codings.store.reads.ReadProgress;
import dev.deuce.core.coding.Bits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Joins the reads of each strand. Shared words propose pairs, and their edit distance decides. A batch of reads looks for partners on
 * all cores, and is then joined in order, so the result does not depend on the number of cores.
 */
public final class Clustering {
    /** The most reads of one pass. */
    public static final int MOST_READS = WordIndex.MOST_READS;

    /** The shortest read that is clustered. */
    public static final int SHORTEST_READ = 20;

    /** The longest. */
    public static final int LONGEST_READ = 2500;

    /** A cluster of so many reads needs no more, though others may still join it. */
    private static final int AMPLE = 32;

    /** The reads of a cluster of so many share the trying. */
    private static final int WELL_JOINED = 4;

    private static final int MOST_BATCH = 1 << 13;

    private final ReadAlphabet alphabet;
    private final double bitsPerSymbol;
    private final Likeness likeness;

    /** Prepares for the reads of strands that a table has written. */
    public Clustering(MaxentropicTable table, ReadAlphabet alphabet) {
        this.alphabet = alphabet;
        bitsPerSymbol = table.leastRate();
        int length = 16 * LONGEST_READ;
        String random = table.spell(Bits.generate(table.bitsIn(length), new SplitMix64(0)), length);
        likeness = new Likeness(alphabet.numbersOf(random), alphabet.size());
    }

    public static boolean takes(byte[] read) {
        return read.length >= SHORTEST_READ && read.length <= LONGEST_READ;
    }

    /** Tells whether a read could come from a strand that runs the same way. */
    public boolean belongsTo(byte[] read, byte[] strand) {
        return likeness.of(read, strand, 0, false) >= Effort.UTMOST.likeness;
    }

    /**
     * Merges clusters, which may be single reads. All reads of a cluster run the same way, for which it turns their arrays round.
     *
     * @return the clusters in the order of their first reads
     */
    public List<List<byte[]>> merge(List<List<byte[]>> clusters, Effort effort, ReadProgress progress) {
        byte[][] reads = clusters.stream().flatMap(List::stream).toArray(byte[][]::new);
        Linkage linkage = new Linkage(reads.length);
        int first = 0;
        for (List<byte[]> cluster : clusters) {
            for (int member = 1; member < cluster.size(); member++) {
                linkage.join(first + member, 2 * first);
            }
            first += cluster.size();
        }
        if (clusters.size() > 1) {
            link(reads, linkage, effort, progress);
        }
        return grouped(reads, linkage);
    }

    private void link(byte[][] reads, Linkage linkage, Effort effort, ReadProgress progress) {
        progress.update("clustering", 0, reads.length);
        WordIndex index = new WordIndex(reads, bitsPerSymbol, effort);
        int batch = Math.min(MOST_BATCH, reads.length / 32 + 1);
        for (int from = 0; from < reads.length; from += batch) {
            int to = Math.min(reads.length, from + batch);
            int read = from;
            for (int[] partners : IntStream.range(from, to)
                    .parallel()
                    .mapToObj(each -> partners(each, reads, index, linkage, effort))
                    .toList()) {
                for (int partner : partners) {
                    linkage.join(read, partner);
                }
                read++;
            }
            progress.update("clustering", to, reads.length);
        }
    }

    /** Returns one read of each other cluster that a read belongs with, as the index gives them. */
    private int[] partners(int read, byte[][] reads, WordIndex index, Linkage linkage, Effort effort) {
        int size = linkage.size(read);
        if (size >= AMPLE) {
            return new int[0];
        }
        List<Integer> joined = new ArrayList<>(List.of(linkage.root(read) / 2));
        IntStream.Builder partners = IntStream.builder();
        byte[] turned = alphabet.oriented(reads[read], alphabet.orientations() - 1);
        int tries = effort.tries;
        for (int other : index.neighbours(read, alphabet)) {
            int root = linkage.root(other / 2) / 2;
            if (joined.contains(root)) {
                continue;
            }
            if (likeness.of(
                            other % 2 == 0 ? reads[read] : turned,
                            reads[other / 2],
                            index.wordLength,
                            effort == Effort.QUICK)
                    >= effort.likeness) {
                joined.add(root);
                partners.add(other);
                size += linkage.size(root);
            } else {
                tries -= size < WELL_JOINED ? 1 : WELL_JOINED;
            }
            if (tries <= 0 || size >= AMPLE) {
                break;
            }
        }
        return partners.build().toArray();
    }

    private List<List<byte[]>> grouped(byte[][] reads, Linkage linkage) {
        List<List<byte[]>> clusters = new ArrayList<>();
        // For each root, the number of its cluster from 1.
        int[] numbers = new int[reads.length];
        for (int read = 0; read < reads.length; read++) {
            int root = linkage.root(read);
            if (numbers[root / 2] == 0) {
                clusters.add(new ArrayList<>(linkage.size(read)));
                numbers[root / 2] = clusters.size();
            }
            System.arraycopy(alphabet.oriented(reads[read], root % 2), 0, reads[read], 0, reads[read].length);
            clusters.get(numbers[root / 2] - 1).add(reads[read]);
        }
        return clusters;
    }
}
