package dev.deuce.simulator.sweep;

import java.util.Locale;

/** How a cell of a sweep ended. */
public enum Status {
    /** Its trials ran. Under noise some may have failed, which is what is measured there. */
    OK,
    /**
     * Without noise, a trial failed or took more rounds than the coding guarantees; or a noisy trial reached the
     * round cap, and does so without its noise too. */
    FAILED,
    /** The coding declined the channel or the lengths. */
    DECLINED,
    /** The coding threw while it was prepared, or hung. */
    ERROR,
    /** It has not ended yet. */
    PENDING;

    /** Returns the name used in output. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
