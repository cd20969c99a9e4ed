package dev.deuce.codings.concatenation;

/**
 * What an inner code and the noise make of a uniform digit. An outer code is designed from these figures. The surprise of
 * a digit is {@code -log2} of the probability that the receiver gives to its true value.
 *
 * @param base the number of values of a digit: 2, 3, 5 or 7
 * @param equivocation the mean surprise, in bits
 * @param variance the variance of the surprise of many digits, divided by their number. Digits that share a block of moves
 *     are hit together, which raises it.
 * @param bhattacharyya the mean of {@code sqrt(P(another value) / P(the true value))}, from 0 to 1. To the power {@code d}
 *     it bounds the chance of mistaking one word for another that differs in {@code d} digits.
 * @param tail what bursts add to a high quantile of the surprise of many digits: {@code z * z * tail} bits, at {@code z} standard deviations
 */
public record DigitChannel(int base, double equivocation, double variance, double bhattacharyya, double tail) {
    /** Takes the figures of a channel without bursts. */
    public DigitChannel(int base, double equivocation, double variance, double bhattacharyya) {
        this(base, equivocation, variance, bhattacharyya, 0);
    }
}
