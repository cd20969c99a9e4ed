package dev.deuce.codings.store;

import dev.deuce.codings.store.cluster.Clustering;
import dev.deuce.codings.store.cluster.Effort;
import dev.deuce.codings.store.cluster.ReadAlphabet;
import java.util.List;

/** Groups reads by the strand that they come from. It is the clustering of {@link StorageCode#collect} by itself, and immutable. */
public final class ReadClusterer {
    private final ReadAlphabet alphabet;
    private final Clustering clustering;

    /** Prepares for the reads of strands that keep a code's constraint. */
    public ReadClusterer(StorageCode code) {
        alphabet = code.alphabet;
        clustering = new Clustering(code.table, alphabet);
    }

    /**
     * Returns the clusters, in the order of their first reads. In DNA and RNA, the reads of a cluster are turned to run the same way,
     * which may be either. A character that is no symbol comes back as {@code @}.
     *
     * @param reads without flanks, which would make them all alike
     * @throws IllegalArgumentException if a read has fewer than 20 or more than 2500 symbols
     */
    public List<List<String>> cluster(List<String> reads) {
        List<List<byte[]>> clusters =
                reads.stream().map(read -> List.of(alphabet.numbersOf(read))).toList();
        if (reads.size() > Clustering.MOST_READS
                || !clusters.stream().allMatch(alone -> Clustering.takes(alone.get(0)))) {
            throw new IllegalArgumentException("up to " + Clustering.MOST_READS + " reads can be clustered, each of "
                    + Clustering.SHORTEST_READ + " to " + Clustering.LONGEST_READ + " symbols");
        }
        for (Effort effort : Effort.values()) {
            if (effort.isAffordableFor(reads.size())) {
                clusters = clustering.merge(clusters, effort, (pass, done, total) -> {});
            }
        }
        return clusters.stream()
                .map(cluster -> cluster.stream().map(alphabet::spell).toList())
                .toList();
    }
}
