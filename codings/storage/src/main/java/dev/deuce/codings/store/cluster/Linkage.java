package dev.deuce.codings.store.cluster;

import java.util.Arrays;

/**
 * A forest of reads, in which each knows whether it is turned round against its parent. The smaller tree goes under the larger,
 * so paths stay short without being compressed, and many threads may ask while none joins.
 */
final class Linkage {
    // Twice the parent's number, plus 1 if the read is turned.
    private final int[] links;
    private final int[] sizes;

    Linkage(int reads) {
        links = new int[reads];
        Arrays.setAll(links, read -> 2 * read);
        sizes = new int[reads];
        Arrays.fill(sizes, 1);
    }

    /** Returns twice the number of a read's root, plus 1 if the read is turned against it. */
    int root(int read) {
        int link = links[read];
        while (links[link / 2] / 2 != link / 2) {
            link = links[link / 2] ^ (link & 1);
        }
        return link;
    }

    /** Counts the reads of a read's tree. */
    int size(int read) {
        return sizes[root(read) / 2];
    }

    /** Joins a read to another, which is given as twice its number, plus 1 if it is turned. */
    void join(int read, int link) {
        int own = root(read);
        int other = root(link / 2) ^ (link & 1);
        if (own / 2 != other / 2) {
            int smaller = sizes[own / 2] <= sizes[other / 2] ? own : other;
            int larger = own + other - smaller;
            links[smaller / 2] = larger ^ (smaller & 1);
            sizes[larger / 2] += sizes[smaller / 2];
        }
    }
}
