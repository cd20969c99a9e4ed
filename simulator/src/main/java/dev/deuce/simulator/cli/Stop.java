package dev.deuce.simulator.cli;

/** Ends a command with a message and an exit status, and without a stack trace. */
final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    Stop(int status, String message) {
        super(message);
        this.status = status;
    }

    int status() {
        return status;
    }
}
