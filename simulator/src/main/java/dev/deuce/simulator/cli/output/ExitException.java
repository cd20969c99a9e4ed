package dev.deuce.simulator.cli.output;

/** Ends a command with a message and an exit status, and without a stack trace. */
public final class ExitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;

    public ExitException(int status, String message) {
        super(message);
        this.status = status;
    }

    public int status() {
        return status;
    }
}
