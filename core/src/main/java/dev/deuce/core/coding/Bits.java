package dev.deuce.core.coding;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** An immutable string of bits. Bytes and words become bits most significant first. */
public final class Bits {
    /** The length of the longest string: 125 MB. */
    public static final int MAX_LENGTH = 1_000_000_000;

    private final int length;
    // The bits past the length are zero, so equal strings have equal words.
    private final long[] words;

    private Bits(int length, long[] words) {
        if (length % Long.SIZE != 0) {
            words[words.length - 1] &= -1L << -length;
        }
        this.length = length;
        this.words = words;
    }

    /**
     * Returns a string made of the 64-bit words that a source gives, such as {@code random::nextLong}. The last word
     * is cut to fit.
     *
     * @throws IllegalArgumentException if the length is negative or above {@link #MAX_LENGTH}
     */
    public static Bits generate(int length, LongSupplier source) {
        long[] words = wordsFor(length);
        for (int i = 0; i < words.length; i++) {
            words[i] = source.getAsLong();
        }
        return new Bits(length, words);
    }

    /** Returns a string of zeros. */
    public static Bits zeros(int length) {
        return new Bits(length, wordsFor(length));
    }

    /**
     * Returns a number as a string of at most 64 bits.
     *
     * @throws IllegalArgumentException if the number, taken as unsigned, does not fit the length
     */
    public static Bits ofNumber(long number, int length) {
        if (length > Long.SIZE || length < Long.SIZE - Long.numberOfLeadingZeros(number)) {
            throw new IllegalArgumentException("cannot write " + number + " in " + length + " bits of one word");
        }
        return generate(length, () -> number << -length);
    }

    /** Returns the bits of some bytes. */
    public static Bits ofBytes(byte[] bytes) {
        long[] words = wordsFor(8L * bytes.length);
        int whole = bytes.length / Long.BYTES;
        ByteBuffer source = ByteBuffer.wrap(bytes);
        for (int i = 0; i < whole; i++) {
            words[i] = source.getLong();
        }
        for (int i = whole * Long.BYTES; i < bytes.length; i++) {
            words[i / 8] |= (bytes[i] & 0xFFL) << (56 - 8 * (i % 8));
        }
        return new Bits(8 * bytes.length, words);
    }

    /**
     * Reads a string of the characters {@code 0} and {@code 1}.
     *
     * @throws IllegalArgumentException naming any other character and its position, counted from 1
     */
    public static Bits parse(CharSequence text) {
        long[] words = wordsFor(text.length());
        for (int i = 0; i < text.length(); i++) {
            char digit = text.charAt(i);
            if (digit == '1') {
                words[i / Long.SIZE] |= Long.MIN_VALUE >>> i;
            } else if (digit != '0') {
                throw new IllegalArgumentException("a bit string has only 0 and 1, but position " + (i + 1) + " holds "
                        + describe(Character.codePointAt(text, i)));
            }
        }
        return new Bits(text.length(), words);
    }

    /** Returns the number of bits. */
    public int length() {
        return length;
    }

    /** Tells whether the bit at an index, counted from 0, is a one. */
    public boolean get(int index) {
        return words[Objects.checkIndex(index, length) / Long.SIZE] << index < 0;
    }

    /**
     * Returns up to 64 consecutive bits as a number.
     *
     * @throws IndexOutOfBoundsException if they are not all inside the string, or are more than 64
     */
    public long number(int from, int count) {
        Objects.checkFromIndexSize(from, count, length);
        if (Objects.checkIndex(count, Long.SIZE + 1) == 0) {
            return 0;
        }
        // Without a branch: a second word that is not needed is shifted out again.
        long following = words[(from + count - 1) >>> 6];
        long aligned = (words[from >>> 6] << from) | (following >>> 1 >>> ~from);
        return aligned >>> (Long.SIZE - count);
    }

    /**
     * Returns the bits from index {@code from} up to, but not including, index {@code to}.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= length()}
     */
    public Bits slice(int from, int to) {
        Objects.checkFromToIndex(from, to, length);
        if (from == 0) {
            return new Bits(to, Arrays.copyOf(words, (to + Long.SIZE - 1) / Long.SIZE));
        }
        long[] result = wordsFor(to - from);
        for (int i = 0; i < result.length; i++) {
            int count = Math.min(Long.SIZE, to - from - i * Long.SIZE);
            result[i] = number(from + i * Long.SIZE, count) << -count;
        }
        return new Bits(to - from, result);
    }

    /**
     * Returns some strings one after the other.
     *
     * @throws IllegalArgumentException if together they are longer than {@link #MAX_LENGTH}
     */
    public static Bits join(Bits... parts) {
        long total = 0;
        for (Bits part : parts) {
            total += part.length;
        }
        long[] result = wordsFor(total);
        int start = 0;
        for (Bits part : parts) {
            int index = start / Long.SIZE;
            for (long word : part.words) {
                result[index++] |= word >>> start;
                if (index < result.length) {
                    // Two shifts, because Java takes a shift by 64 for one by 0.
                    result[index] = word << 1 << ~start;
                }
            }
            start += part.length;
        }
        return new Bits(start, result);
    }

    /** Returns this string XORed with the 64-bit words that a source gives. */
    public Bits xor(LongSupplier source) {
        long[] result = new long[words.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = words[i] ^ source.getAsLong();
        }
        return new Bits(length, result);
    }

    /** Returns this string with every bit flipped. */
    public Bits complement() {
        return xor(() -> -1L);
    }

    /** Returns the bits as bytes; zeros fill up the last one. */
    public byte[] toBytes() {
        byte[] bytes = new byte[(length + 7) / 8];
        int whole = bytes.length / Long.BYTES;
        ByteBuffer target = ByteBuffer.wrap(bytes);
        for (int i = 0; i < whole; i++) {
            target.putLong(words[i]);
        }
        for (int i = whole * Long.BYTES; i < bytes.length; i++) {
            bytes[i] = (byte) (words[i / 8] >>> (56 - 8 * (i % 8)));
        }
        return bytes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bits that && length == that.length && Arrays.equals(words, that.words);
    }

    @Override
    public int hashCode() {
        return 31 * length + Arrays.hashCode(words);
    }

    /** Returns the text that {@link #parse} reads. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(length);
        for (int i = 0; i < length; i++) {
            text.append(get(i) ? '1' : '0');
        }
        return text.toString();
    }

    static void checkLength(long length) {
        if (length < 0 || length > MAX_LENGTH) {
            throw new IllegalArgumentException("a message has from 0 to " + MAX_LENGTH + " bits, not " + length);
        }
    }

    private static long[] wordsFor(long length) {
        checkLength(length);
        return new long[(int) ((length + Long.SIZE - 1) / Long.SIZE)];
    }

    private static String describe(int character) {
        return character >= ' ' && character <= '~'
                ? "'" + (char) character + "'"
                : String.format(Locale.ROOT, "U+%04X", character);
    }
}
