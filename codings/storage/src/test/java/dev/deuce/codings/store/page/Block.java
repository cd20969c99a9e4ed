package dev.deuce.codings.store.page;

import java.nio.ByteBuffer;

/** The fields of a block in format 2 of stored-format.md. Bits are strings of zeros and ones. */
record Block(String body, int identity) {
    static final int CHECK_BITS = 24;
    private static final long GAMMA = 0x9E3779B97F4A7C15L;

    static Block of(String frame) {
        String body = frame.substring(0, frame.length() - CHECK_BITS);
        long check = number(frame.substring(body.length()));
        long h = hash(body);
        return new Block(body, (int) (((check * (h | 1)) ^ (h >>> 40)) & 0xFFFFFF));
    }

    /** The identity that the blocks of a file with this header must have. */
    static int identityOf(byte[] header, int n, int r, int w) {
        ByteBuffer bytes = ByteBuffer.allocate(header.length + 12);
        StringBuilder bits = new StringBuilder();
        for (byte b : bytes.put(header).putInt(n).putInt(r).putInt(w).array()) {
            bits.append(Integer.toBinaryString(0x100 | (b & 0xFF)).substring(1));
        }
        return (int) (hash(bits.toString()) >>> 40);
    }

    boolean parityHolds(int r) {
        for (int k = 1; k <= r; k++) {
            int at = parityPosition(k, r);
            if (body.charAt(at) - '0' != (hash(body.substring(0, at)) >>> 63)) {
                return false;
            }
        }
        return true;
    }

    long index(int r, int w) {
        String data = data(r);
        long mask = mix(number(data.substring(0, 16))) & ((1L << w) - 1);
        return number(data.substring(data.length() - w)) ^ mask;
    }

    /** The payload without its whitening, as pairs of bytes. */
    int[] payload(int r, int w) {
        String data = data(r);
        long seed = mix((index(r, w) << 24) + identity);
        int[] pairs = new int[(data.length() - w) / 16];
        for (int i = 0; i < pairs.length; i++) {
            // SplitMix64's state is a counter, so any of its outputs can be computed directly.
            long noise = mix(seed + ((i / 4) * GAMMA)) >>> (48 - (16 * (i % 4)));
            pairs[i] = (int) ((number(data.substring(16 * i, 16 * (i + 1))) ^ noise) & 0xFFFF);
        }
        return pairs;
    }

    private String data(int r) {
        StringBuilder data = new StringBuilder(body);
        for (int k = r; k >= 1; k--) { // Backwards, so that the other positions stay valid.
            data.deleteCharAt(parityPosition(k, r));
        }
        return data.toString();
    }

    private int parityPosition(int k, int r) {
        return (int) ((((long) k * body.length()) - 1) / r);
    }

    private static long hash(String bits) {
        String padded = bits + "1" + "0".repeat(63 - (bits.length() % 64));
        long h = 0;
        for (int at = 0; at < padded.length(); at += 64) {
            h = mix(h ^ number(padded.substring(at, at + 64)));
        }
        return h;
    }

    private static long mix(long x) {
        long z = x + GAMMA;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** No bits are the number 0, which is the index when W is 0. */
    private static long number(String bits) {
        long value = 0;
        for (int at = 0; at < bits.length(); at++) {
            value = (value << 1) | (bits.charAt(at) - '0');
        }
        return value;
    }
}
