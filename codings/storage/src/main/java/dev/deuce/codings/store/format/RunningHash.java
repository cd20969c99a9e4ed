package dev.deuce.codings.store.format;

import dev.deuce.codings.internal.SplitMix64;

/** Hashes ever longer beginnings of the same bits. The last word is padded with a one and then zeros. */
final class RunningHash {
    private final long[] words;
    private long state;
    private int absorbed;

    RunningHash(long[] words) {
        this.words = words;
    }

    /** Returns the hash of the bits before a place, which lies inside the words and not before the last one asked. */
    long before(int place) {
        for (; absorbed < place >>> 6; absorbed++) {
            state = mix(state ^ words[absorbed]);
        }
        return ofPartialWord(state, words[absorbed], place);
    }

    /** Goes on from the hash of whole words, with the bits of the next word that lie before a place. */
    static long ofPartialWord(long state, long word, int place) {
        long one = Long.MIN_VALUE >>> place;
        return mix(state ^ ((word & -one) | one));
    }

    static long mix(long seed) {
        return new SplitMix64(seed).getAsLong();
    }
}
