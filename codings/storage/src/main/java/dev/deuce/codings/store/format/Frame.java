package dev.deuce.codings.store.format;

import dev.deuce.core.coding.Bits;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The bits of one block: a body, and a check from which the file's identity follows. Nothing else about the file is
 * needed for that, so reads can be sorted by file before the shape of their blocks is known.
 */
public final class Frame {
    static final int CHECK_BITS = 24;
    private static final int MASK = (1 << CHECK_BITS) - 1;

    final long[] words;
    final int bits;
    private final int id;

    private Frame(long[] words, int bits, int id) {
        this.words = words;
        this.bits = bits;
        this.id = id;
    }

    /** Takes the bits of a read, or returns null if they are too few for a block. A damaged read gets a random identity. */
    public static @Nullable Frame of(Bits read) {
        int body = read.length() - CHECK_BITS;
        if (body < BlockShape.SYMBOL_BITS) {
            return null;
        }
        long[] words = Words.of(read);
        long hash = new RunningHash(words).before(body);
        long check = Words.get(words, body, CHECK_BITS);
        return new Frame(words, read.length(), (int) ((check * factor(hash)) ^ (hash >>> -CHECK_BITS)) & MASK);
    }

    /** Puts the check after a body. */
    static Bits sealed(long[] words, int bits, int id) {
        long hash = new RunningHash(words).before(bits - CHECK_BITS);
        long factor = factor(hash);
        // Each step of Newton's method doubles the right bits of the inverse, from 3 to 24.
        long inverse = factor;
        for (int step = 0; step < 3; step++) {
            inverse *= 2 - factor * inverse;
        }
        Words.add(words, bits - CHECK_BITS, CHECK_BITS, (id ^ (hash >>> -CHECK_BITS)) * inverse);
        return Bits.generate(bits, LongBuffer.wrap(words)::get);
    }

    /** Returns what all blocks of its file share: their size and the identity. */
    public long key() {
        return ((long) bits << CHECK_BITS) | id;
    }

    /** Tells whether so many bits of spread parity hold in it. */
    public boolean holdsParity(int repairBits) {
        return new SpreadParity(bits, repairBits).holdsIn(words);
    }

    int id() {
        return id;
    }

    /** Without it, reads with the same slip in their last symbols would agree on an identity, and pass for a file. */
    private static long factor(long hash) {
        return hash | 1;
    }
}
