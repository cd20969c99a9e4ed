package dev.deuce.codings.store.erasure;

import java.nio.ByteBuffer;

/** Some columns of an array of blocks: so many words of each block from a first one on, with four elements to a word. */
record Stripe(ByteBuffer bytes, int blockBytes, int first, int width) {
    int blocks() {
        return bytes.capacity() / blockBytes;
    }

    /** Copies a block's words into a row. Elements beyond the block's end are zero. */
    void read(int block, long[] rows, int row) {
        int end = (block + 1) * blockBytes;
        for (int i = 0, from = block * blockBytes + Long.BYTES * first; i < width; i++, from += Long.BYTES) {
            long word = 0;
            if (end - from >= Long.BYTES) {
                word = bytes.getLong(from);
            } else {
                for (int at = from; at < end; at += Character.BYTES) {
                    word |= (long) bytes.getChar(at) << shift(at - from);
                }
            }
            rows[row * width + i] = word;
        }
    }

    void write(int block, long[] rows, int row) {
        int start = block * blockBytes + Long.BYTES * first;
        int count = Math.min(Long.BYTES * width, blockBytes - Long.BYTES * first);
        for (int at = 0; at < count; at += Character.BYTES) {
            bytes.putChar(start + at, (char) (rows[row * width + at / Long.BYTES] >>> shift(at % Long.BYTES)));
        }
    }

    private static int shift(int byteInWord) {
        return Long.SIZE - Character.SIZE - Byte.SIZE * byteInWord;
    }
}
