package dev.deuce.codings.internal;

import java.util.function.LongSupplier;

/** Steele, Lea and Flood's generator, spelt out because the JDK does not promise the output of its own. */
public final class SplitMix64 implements LongSupplier {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public SplitMix64(long seed) {
        state = seed;
    }

    /** Returns the output with a number, from 1, of the generator with the seed 0. */
    public static long output(long number) {
        return mix(number * GAMMA);
    }

    @Override
    public long getAsLong() {
        state += GAMMA;
        return mix(state);
    }

    private static long mix(long state) {
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
