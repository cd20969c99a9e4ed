package dev.deuce.codings.resilient.ldpc;

/** Tells when an iterative decoder has stopped making progress, so that a hopeless frame costs little more than another. */
final class Stall {
    private final int patience;
    private int fewest = Integer.MAX_VALUE;
    private int idle;

    /** Takes the steps without progress that are allowed in a row. */
    Stall(int patience) {
        this.patience = patience;
    }

    /** Takes the checks that a step left broken. Only a tenth fewer is progress, since their number also falls by chance. */
    void count(int unsatisfied) {
        boolean progress = unsatisfied < 0.9 * fewest;
        fewest = progress ? unsatisfied : fewest;
        idle = progress ? 0 : idle + 1;
    }

    boolean goesOn() {
        return idle < patience;
    }

    /** Returns the checks that were broken after the last step that made progress. */
    int fewest() {
        return fewest;
    }
}
