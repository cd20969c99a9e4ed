package dev.deuce.simulator.cli.output;

/** The statuses with which a command exits. */
public final class ExitStatus {
    /** The command did its job, and found nothing wrong. */
    public static final int SUCCESS = 0;

    /** The coding or program that was examined failed. */
    public static final int EXAMINED_FAILED = 1;

    /** The command could not do its job. */
    public static final int BAD_INPUT = 2;

    /** The message for a closed pipe or a full disk. */
    public static final String OUTPUT_LOST = "cannot write to standard output";

    private ExitStatus() {}

    /** Returns the status of a command that examined something. */
    public static int of(boolean passed) {
        return passed ? SUCCESS : EXAMINED_FAILED;
    }
}
