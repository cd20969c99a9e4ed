package dev.deuce.core.automaton;

/** An automaton would pass the size that {@link Transitions#checkSize} allows. */
public final class TooManyStatesException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public TooManyStatesException() {}
}
