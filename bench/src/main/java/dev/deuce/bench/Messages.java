package dev.deuce.bench;

import dev.deuce.core.coding.Bits;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Seeded random messages, handed out in turn. There are too many for the processor to learn their branches. */
final class Messages {
    private final Bits[] pool;
    private int next;

    Messages(int bits, int count) {
        SplittableRandom random = new SplittableRandom(1);
        pool = Stream.generate(() -> Bits.generate(bits, random::nextLong))
                .limit(count)
                .toArray(Bits[]::new);
    }

    Bits next() {
        next = (next + 1) % pool.length;
        return pool[next];
    }
}
