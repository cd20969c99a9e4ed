package dev.deuce.core.coding;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/**
 * The lengths of the two messages, which both sides know beforehand. They may differ and may be 0.
 *
 * @param a the bits that A sends
 * @param b the bits that B sends
 */
public record Lengths(int a, int b) {
    // The digits and the exponent are bounded, since BigDecimal would spell out 1e999999999.
    private static final Pattern NUMBER = Pattern.compile("[+-]?[\\d.]{1,400}([eE][+-]?\\d{1,3})?");

    /**
     * Checks the lengths.
     *
     * @throws IllegalArgumentException if one is negative or above {@link Bits#MAX_LENGTH}
     */
    public Lengths {
        Bits.checkLength(a);
        Bits.checkLength(b);
    }

    /** Returns the lengths of two messages. */
    public static Lengths of(Bits a, Bits b) {
        return new Lengths(a.length(), b.length());
    }

    /**
     * Reads {@code NA:NB}, or {@code N} for so many bits each way. A length may be written as {@code 10000},
     * {@code 10_000} or {@code 1e4}.
     *
     * @throws IllegalArgumentException if the text has another form, or a length is out of range
     */
    public static Lengths parse(String text) {
        String[] parts = text.split(":", 2);
        try {
            return new Lengths(length(parts[0]), length(parts[parts.length - 1]));
        } catch (IllegalArgumentException | ArithmeticException e) {
            throw new IllegalArgumentException(
                    "lengths are written N or NA:NB, in whole numbers from 0 to " + Bits.MAX_LENGTH + ", not '" + text
                            + "'",
                    e);
        }
    }

    /**
     * Reads lengths as {@link #parse(String)} does, but a single number gives no bits to a side that has only one move.
     *
     * @throws IllegalArgumentException if the text has another form, or a length is out of range
     */
    public static Lengths parse(String text, Channel channel) {
        Lengths written = parse(text);
        return text.contains(":")
                ? written
                : new Lengths(
                        channel.moves(Side.A).size() == 1 ? 0 : written.a,
                        channel.moves(Side.B).size() == 1 ? 0 : written.b);
    }

    private static int length(String text) {
        String number = text.strip().replaceAll("(?<=\\d)_(?=\\d)", "");
        if (!NUMBER.matcher(number).matches()) {
            throw new NumberFormatException(text);
        }
        return new BigDecimal(number).intValueExact();
    }

    /** Returns the bits that a side sends. */
    public int sentBy(Side side) {
        return side == Side.A ? a : b;
    }

    /** Returns the bits of both messages together. */
    public long total() {
        return (long) a + b;
    }

    /** Returns {@code a:b}. */
    @Override
    public String toString() {
        return a + ":" + b;
    }
}
