package dev.deuce.core.game.heaps.solver;

import dev.deuce.core.game.heaps.expression.Scope;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.Arrays;

/**
 * Numbers positions without an object for each. Thirty-two neighbouring sizes of the first heap form a page, and pages are
 * kept in a hash table with linear probing, so a look-up takes constant expected time. A dense game is stored almost as an
 * array, and a scattered one needs no bounds on its heaps.
 */
public final class PositionIndex {
    /** The most positions, counting every one of a page that is touched. */
    static final int MAX_POSITIONS = 1 << 25;
    /** The numbers below this one are left to the caller. */
    public static final int FIRST = 32;

    private static final int PAGE_BITS = 5;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
    private static final int KEY = 4;

    private final int limit;
    private long[] keys = new long[16 * KEY];
    private int[] table = new int[64];
    private int pages = 1;

    public PositionIndex(int limit) {
        this.limit = limit;
    }

    /** Returns the number of a position, which it gets when it is first seen. */
    public int number(Scope heaps, long history) {
        long origin = heaps.a & ~PAGE_MASK;
        int slot = slot(origin, heaps.b, heaps.c, history);
        int page = table[slot];
        if (page == 0) {
            page = add(slot, origin, heaps.b, heaps.c, history);
        }
        return (page << PAGE_BITS) | (int) (heaps.a & PAGE_MASK);
    }

    /** Sets the heaps of a numbered position and returns its history. */
    public long read(int number, Scope heaps) {
        int key = (number >>> PAGE_BITS) * KEY;
        heaps.setHeaps(keys[key] + (number & PAGE_MASK), keys[key + 1], keys[key + 2]);
        return keys[key + 3];
    }

    private int slot(long a, long b, long c, long history) {
        int hash = mix(mix(mix(mix(0, a), b), c), history);
        int mask = table.length - 1;
        int slot = hash & mask;
        for (int key; (key = table[slot] * KEY) != 0; slot = (slot + 1) & mask) {
            if (keys[key] == a && keys[key + 1] == b && keys[key + 2] == c && keys[key + 3] == history) {
                break;
            }
        }
        return slot;
    }

    /** It keeps to 32 bits, since the calculator's JavaScript is slow with more. */
    private static int mix(int hash, long value) {
        int mixed = (hash + Long.hashCode(value)) * 0x9E3779B9;
        return mixed ^ (mixed >>> 15);
    }

    private int add(int slot, long a, long b, long c, long history) {
        if (pages >= limit >>> PAGE_BITS) {
            throw Phrase.of(
                            "the game is too large: it is past the limit of %s positions",
                            "игра слишком велика: в ней больше %s позиций", limit)
                    .tooLarge();
        }
        int key = pages * KEY;
        if (key == keys.length) {
            keys = Arrays.copyOf(keys, 2 * key);
        }
        keys[key] = a;
        keys[key + 1] = b;
        keys[key + 2] = c;
        keys[key + 3] = history;
        table[slot] = pages;
        if (2 * pages > table.length) {
            table = new int[2 * table.length];
            for (int old = KEY; old <= key; old += KEY) {
                table[slot(keys[old], keys[old + 1], keys[old + 2], keys[old + 3])] = old / KEY;
            }
        }
        return pages++;
    }
}
