package dev.deuce.simulator.match;

/** Says that a noise threw or made up a move. The referee lets it through, since no player is to blame. */
final class NoiseException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    NoiseException(RuntimeException cause) {
        super("the noise failed: " + cause, cause);
    }
}
