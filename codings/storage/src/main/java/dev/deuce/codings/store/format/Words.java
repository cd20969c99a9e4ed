package dev.deuce.codings.store.format;

import dev.deuce.core.coding.Bits;

/** Bits in arrays of words, most significant first. Blocks are too many and too short for immutable copies. */
final class Words {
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

    static void add(long[] source, int from, long[] target, int at, int count) {
        if (count > Long.SIZE) {
            add(source, from, target, at, count / 2);
            add(source, from + count / 2, target, at + count / 2, count - count / 2);
        } else if (count > 0) {
            add(target, at, count, get(source, from, count));
        }
    }
}
