package dev.deuce.bench;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import org.tukaani.xz.ArrayCache;
import org.tukaani.xz.rangecoder.RangeDecoderFromBuffer;
import org.tukaani.xz.rangecoder.RangeEncoder;
import org.tukaani.xz.rangecoder.RangeEncoderToBuffer;

/** The baseline of a mature coder: xz's binary range coder encodes some bits and decodes them again. */
final class XzRoundTrip {
    private final RangeEncoderToBuffer encoder;
    private final RangeDecoderFromBuffer decoder;
    private final ByteArrayOutputStream encoded;
    private final short[] model = new short[1];

    XzRoundTrip(int bufferBytes) {
        encoder = new RangeEncoderToBuffer(bufferBytes, ArrayCache.getDummyCache());
        decoder = new RangeDecoderFromBuffer(bufferBytes, ArrayCache.getDummyCache());
        encoded = new ByteArrayOutputStream(bufferBytes);
    }

    /** Takes one bit a byte, so that xz pays nothing for unpacking. */
    void adaptive(byte[] bits) throws IOException {
        encoder.reset();
        RangeEncoder.initProbs(model);
        for (byte bit : bits) {
            encoder.encodeBit(model, 0, bit);
        }
        handOver();
        RangeEncoder.initProbs(model);
        int differences = 0;
        for (byte bit : bits) {
            differences += decoder.decodeBit(model, 0) ^ bit;
        }
        check(differences);
    }

    /** Does the same with xz's direct bits, which have no model and a fixed chance of one half, and so no branch. */
    void direct(byte[] bits) throws IOException {
        encoder.reset();
        for (byte bit : bits) {
            encoder.encodeDirectBits(bit, 1);
        }
        handOver();
        int differences = 0;
        for (byte bit : bits) {
            differences += decoder.decodeDirectBits(1) ^ bit;
        }
        check(differences);
    }

    private void handOver() throws IOException {
        int size = encoder.finish();
        encoded.reset();
        encoder.write(encoded);
        decoder.prepareInputBuffer(new DataInputStream(new ByteArrayInputStream(encoded.toByteArray())), size);
    }

    private static void check(int differences) {
        if (differences != 0) {
            throw new IllegalStateException("xz decoded other bits");
        }
    }
}
