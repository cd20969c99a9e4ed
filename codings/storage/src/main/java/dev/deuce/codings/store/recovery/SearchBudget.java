package dev.deuce.codings.store.recovery;

/**
 * Decides how much searching is worth its time. It counts work in the cells of a beam search and never reads a clock, so it
 * decides alike on every machine. A core computes about 250 million cells a second.
 */
final class SearchBudget {
    private static final long START = 30_000_000_000L;

    /** Each new block pays for so much more, so a large file is not cut short while its search bears fruit. */
    private static final long REWARD = 100_000_000;

    /** A class of clusters is left after so much work on so many of them without any gain. */
    private static final long IDLE_WORK = 500_000_000;

    private static final int IDLE_CLUSTERS = 64;

    // For each size class, the widest beam that has gained something.
    private final int[] fruitful = new int[Cluster.SIZE_CLASSES];
    private long credit = START;
    private long idleWork;
    private int idleClusters;

    /** Tells whether to begin on a class of clusters: if that is cheap, or one of the last two widths gained something. */
    boolean begin(int sizeClass, int width, long mostWork) {
        idleWork = 0;
        idleClusters = 0;
        return mostWork <= IDLE_WORK
                || width <= StrandFinder.WIDENING * StrandFinder.WIDENING * Math.max(1, fruitful[sizeClass]);
    }

    boolean allowsMore() {
        return !isSpent() && (idleWork < IDLE_WORK || idleClusters < IDLE_CLUSTERS);
    }

    boolean isSpent() {
        return credit <= 0;
    }

    void spend(long work) {
        credit -= work;
        idleWork += work;
        idleClusters++;
    }

    void gain(int sizeClass, int width) {
        fruitful[sizeClass] = Math.max(fruitful[sizeClass], width);
        credit += REWARD;
        idleWork = 0;
        idleClusters = 0;
    }
}
