package dev.deuce.testkit;

import dev.deuce.core.coding.Bits;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;

/** Messages for tests. */
public final class Messages {
    private Messages() {}

    /** Returns random bits that are the same on every JVM, since the Javadoc of {@link Random} fixes its output. */
    public static Bits random(int length, long seed) {
        return Bits.generate(length, new Random(seed)::nextLong);
    }

    /** Returns every message of a length, in ascending order. */
    public static List<Bits> all(int length) {
        return LongStream.range(0, 1L << length)
                .mapToObj(number -> Bits.ofNumber(number, length))
                .toList();
    }

    /** Returns a prefix followed by repetitions of a period, cut to a length. */
    public static Bits periodic(String prefix, String period, int length) {
        return Bits.parse((prefix + period.repeat(length)).substring(0, length));
    }

    /** Returns a message as a number, by way of its text. */
    public static BigInteger value(Bits message) {
        return new BigInteger("0" + message, 2);
    }
}
