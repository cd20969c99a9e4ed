package dev.deuce.core.game.heaps;

/** The largest number in some rules, and the most that they divide by. They tell how far to look for starts. */
record Scale(long number, long divisor) {
    static final Scale NONE = new Scale(0, 1);

    private static final long LARGEST_DIVISOR = 1_000_000;

    Scale and(Scale other) {
        return new Scale(Math.max(number, other.number), Math.max(divisor, other.divisor));
    }

    /** The scale of a quotient. */
    Scale over(Scale other) {
        long factor = Math.max(1, Math.min(other.number, LARGEST_DIVISOR));
        return new Scale(Math.max(number, other.number), Math.min(divisor * factor, LARGEST_DIVISOR));
    }
}
