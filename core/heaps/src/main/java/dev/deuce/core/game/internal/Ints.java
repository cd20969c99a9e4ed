package dev.deuce.core.game.internal;

import java.util.Arrays;

/** A list of ints that grows in chunks, so that it never needs twice its memory. Unset entries read as 0. */
public final class Ints {
    private static final int SHIFT = 12;
    private static final int MASK = (1 << SHIFT) - 1;
    private static final int[] ZEROS = new int[1 << SHIFT];

    private int[][] chunks = {};
    private int size;

    /** Returns the number of entries added and not removed. */
    public int size() {
        return size;
    }

    /** Returns the entry at any index that is not negative. */
    public int get(int index) {
        int chunk = index >>> SHIFT;
        return chunk < chunks.length ? chunks[chunk][index & MASK] : 0;
    }

    /** Sets the entry at any index that is not negative. The size stays. */
    public void set(int index, int value) {
        int chunk = index >>> SHIFT;
        if (chunk >= chunks.length || chunks[chunk] == ZEROS) {
            allocate(chunk);
        }
        chunks[chunk][index & MASK] = value;
    }

    /** Appends an entry. */
    public void add(int value) {
        set(size++, value);
    }

    /** Removes and returns the last entry. */
    public int pop() {
        return get(--size);
    }

    private void allocate(int chunk) {
        int before = chunks.length;
        if (chunk >= before) {
            chunks = Arrays.copyOf(chunks, 2 * chunk + 1);
            Arrays.fill(chunks, before, chunks.length, ZEROS);
        }
        chunks[chunk] = new int[1 << SHIFT];
    }
}
