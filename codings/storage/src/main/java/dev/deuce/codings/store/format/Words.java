package dev.deuce.codings.store.format;

import dev.deuce.core.coding.Bits;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Bits in arrays of words, most significant first. Blocks are too many and too short for immutable copies. */
final class Words {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private Words() {}

    static int count(int bits) {
        return (bits + Long.SIZE - 1) / Long.SIZE;
    }

    static long[] of(Bits bits) {
        long[] words = new long[count(bits.length())];
        for (int i = 0; i < words.length; i++) {
            int count = Math.min(Long.SIZE, bits.length() - i * Long.SIZE);
            words[i] = bits.number(i * Long.SIZE, count) << -count;
        }
        return words;
    }

    /** Returns 1 to 64 bits as a number. */
    static long get(long[] words, int from, int count) {
        long following = words[(from + count - 1) >>> 6];
        return ((words[from >>> 6] << from) | (following >>> 1 >>> ~from)) >>> -count;
    }

    /** XORs the lowest 1 to 64 bits of a number into place. */
    static void add(long[] words, int at, int count, long number) {
        long aligned = number << -count;
        words[at >>> 6] ^= aligned >>> at;
        words[(at + count - 1) >>> 6] ^= aligned << 1 << ~at;
    }

    /** Puts some bytes at the start of words that are zero. */
    static void fromBytes(byte[] bytes, int from, int count, long[] words) {
        int whole = count / Long.BYTES;
        for (int i = 0; i < whole; i++) {
            words[i] = (long) WORD.get(bytes, from + i * Long.BYTES);
        }
        for (int i = whole * Long.BYTES; i < count; i++) {
            words[whole] |= (bytes[from + i] & 0xFFL) << (56 - Byte.SIZE * i);
        }
    }

    static void toBytes(long[] words, byte[] bytes, int from, int count) {
        int whole = count / Long.BYTES;
        for (int i = 0; i < whole; i++) {
            WORD.set(bytes, from + i * Long.BYTES, words[i]);
        }
        for (int i = whole * Long.BYTES; i < count; i++) {
            bytes[from + i] = (byte) (words[whole] >>> (56 - Byte.SIZE * i));
        }
    }
}
