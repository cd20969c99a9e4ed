package dev.deuce.codings.store.recovery;

import dev.deuce.codings.store.cluster.ReadAlphabet;
import dev.deuce.codings.store.search.ReadModel;
import java.util.List;

/** Reads that seem to come from one strand, which has not been found yet, and what the last search learnt of them. */
final class Cluster {
    /** Clusters of 1, 2, up to 4, up to 8 and more reads are searched apart, as their chances differ so much. */
    static final int SIZE_CLASSES = 5;

    final List<byte[]> reads;
    int likelierOrientation;
    double evidence;
    boolean solved;

    Cluster(List<byte[]> reads) {
        this.reads = reads;
    }

    int sizeClass() {
        return Math.min(SIZE_CLASSES - 1, Integer.SIZE - Integer.numberOfLeadingZeros(reads.size() - 1));
    }

    /** Returns the median length of its first reads. */
    int typicalLength() {
        int[] lengths =
                reads.stream().limit(15).mapToInt(read -> read.length).sorted().toArray();
        return lengths[lengths.length / 2];
    }

    /** Returns up to so many of its reads as a search takes them. */
    List<byte[]> readsFor(ReadModel model, Margins margins, ReadAlphabet alphabet, int orientation, int most) {
        return reads.stream()
                .limit(2L * most)
                .map(read -> margins.cut(alphabet.oriented(read, orientation)))
                .filter(model::fits)
                .limit(most)
                .toList();
    }
}
