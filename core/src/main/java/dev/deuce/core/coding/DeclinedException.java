package dev.deuce.core.coding;

/** Says that a coding does not fit a channel or a pair of lengths. The message is the reason. */
public final class DeclinedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** Declines for a reason such as "it needs equal lengths". */
    public DeclinedException(String reason) {
        super(reason);
    }
}
