package dev.deuce.codings.store.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The different frames of one size and identity, each with the number of its reads. */
public final class FramePool implements BlockPool {
    private static final int PAGE_WORDS = 1 << 16;

    final int bits;
    final int id;
    private final int width;
    private final int framesPerPage;

    // Pages spare the copies that one growing array would need.
    private final List<long[]> pages = new ArrayList<>();
    private byte[] votes = new byte[1];

    // An open-addressing hash table of frame numbers plus one, at most half full.
    private int[] slots = new int[2];
    private int frames;

    /** Makes an empty pool for frames like this one. */
    public FramePool(Frame like) {
        bits = like.bits;
        id = like.id();
        width = like.words.length;
        framesPerPage = PAGE_WORDS / width;
    }

    /** Takes a read. */
    public void add(Frame frame) {
        if (slots.length == 0) {
            hashAll();
        }
        int slot = firstSlot(frame.words[0]);
        for (; slots[slot] != 0; slot = (slot + 1) % slots.length) {
            int known = slots[slot] - 1;
            if (Arrays.equals(frame.words, 0, width, page(known), offset(known), offset(known) + width)) {
                votes[known] = (byte) Math.min(Byte.MAX_VALUE, votes[known] + 1);
                return;
            }
        }
        append(frame.words);
        slots[slot] = frames;
        if (frames == votes.length) {
            votes = Arrays.copyOf(votes, 2 * frames);
            hashAll();
        }
    }

    @Override
    public long blocks() {
        return frames;
    }

    /** The hash table makes room for the file, until another read comes. */
    @Override
    public StoredFile file() {
        slots = new int[0];
        return ShapeSearch.open(this);
    }

    int size() {
        return frames;
    }

    /** Returns a copy of a frame's words. */
    long[] frame(int number) {
        return Arrays.copyOfRange(page(number), offset(number), offset(number) + width);
    }

    int votes(int number) {
        return votes[number];
    }

    /** Most pools hold one damaged read, so the first page starts small. */
    private void append(long[] words) {
        int offset = offset(frames);
        if (offset == 0) {
            pages.add(new long[frames == 0 ? width : PAGE_WORDS]);
        } else if (offset == page(frames).length) {
            pages.set(0, Arrays.copyOf(pages.get(0), Math.min(PAGE_WORDS, 2 * offset)));
        }
        System.arraycopy(words, 0, page(frames), offset, width);
        votes[frames++] = 1;
    }

    private void hashAll() {
        slots = new int[2 * votes.length];
        for (int number = 0; number < frames; number++) {
            int slot = firstSlot(page(number)[offset(number)]);
            while (slots[slot] != 0) {
                slot = (slot + 1) % slots.length;
            }
            slots[slot] = number + 1;
        }
    }

    private int firstSlot(long key) {
        return (int) RunningHash.mix(key) & (slots.length - 1);
    }

    private long[] page(int number) {
        return pages.get(number / framesPerPage);
    }

    private int offset(int number) {
        return number % framesPerPage * width;
    }
}
