package dev.deuce.core.game.heaps.expression;

/** An exact quotient, as a division gives inside {@code ceil} and {@code floor}. The denominator is positive. */
record Fraction(long top, long bottom) {
    Fraction apply(Operator operator, Fraction other) {
        return switch (operator) {
            case TIMES -> reduced(Math.multiplyExact(top, other.top), Math.multiplyExact(bottom, other.bottom));
            case DIVIDE -> apply(Operator.TIMES, new Fraction(other.bottom, Operator.divisor(other.top)));
            case POWER -> reduced(operator.apply(top, other.floor()), operator.apply(bottom, other.floor()));
            default ->
                reduced(
                        operator.apply(Math.multiplyExact(top, other.bottom), Math.multiplyExact(other.top, bottom)),
                        Math.multiplyExact(bottom, other.bottom));
        };
    }

    long floor() {
        return Math.floorDiv(top, bottom);
    }

    long ceil() {
        return floor() + (top % bottom == 0 ? 0 : 1);
    }

    /** Divides by the greatest common divisor, which Euclid's algorithm finds. */
    private static Fraction reduced(long top, long bottom) {
        long common = Math.absExact(bottom);
        for (long rest = Math.absExact(top); rest != 0; ) {
            long next = common % rest;
            common = rest;
            rest = next;
        }
        common *= Long.signum(bottom);
        return new Fraction(top / common, bottom / common);
    }
}
