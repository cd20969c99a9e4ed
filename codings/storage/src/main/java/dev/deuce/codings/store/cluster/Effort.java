package dev.deuce.codings.store.cluster;

/** How hard one pass of clustering looks. Later passes get only the reads that the earlier ones did not lead to a block. */
public enum Effort {
    /** For reads with up to a tenth of errors. It also joins reads that were trimmed at different ends. */
    QUICK(8, 48, 4, 5.5, Integer.MAX_VALUE),
    THOROUGH(32, 8, 16, 4.5, 2_000_000),
    UTMOST(128, 8, 128, 4, 100_000);

    /** At most so many reads hold a given word by chance. More allows shorter words, which survive more errors. */
    final int load;

    /** How far apart a shared word may stand in two reads, in units of {@link WordIndex#PLACES}. */
    final int tolerance;

    /** With so many unrelated reads is a read compared before it gives up. */
    final int tries;

    /** The {@link Likeness} that joins two reads. */
    final double likeness;

    private final int mostReads;

    Effort(int load, int tolerance, int tries, double likeness, int mostReads) {
        this.load = load;
        this.tolerance = tolerance;
        this.tries = tries;
        this.likeness = likeness;
        this.mostReads = mostReads;
    }

    /** Tells whether a pass over so many reads ends within a few minutes. */
    public boolean isAffordableFor(long reads) {
        return reads <= mostReads;
    }
}
