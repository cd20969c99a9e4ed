package dev.deuce.codings;

import java.util.function.LongSupplier;

/** Steele, Lea and Flood's generator, spelt out because the JDK does not promise the output of its own. */
final class SplitMix64 implements LongSupplier {
    private long state;

    SplitMix64(long seed) {
        state = seed;
    }

    @Override
    public long getAsLong() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
