package dev.deuce.codings.store.search;

import java.util.Arrays;
import java.util.List;

/**
 * For each prefix of a beam and each read, a vector of the weights of all alignments that end in each cell of the read's band: the
 * forward algorithm. Vectors are scaled so that, with the rest of the read, they weigh 1.
 */
final class Alignments {
    /** Any cell keeps this weight, so a read finds its place again after a burst of errors. It also keeps floats normal. */
    private static final float FLOOR = 1e-6f;

    /** A zero precedes each vector and two follow it, so shifted cells need no test. */
    private static final int GUARDS = 3;

    private final ReadModel model;
    private final ReadModel.Band[] bands;
    private final byte[][] reads;
    private final int stride;
    private final float[] bySymbol;
    private float[] vectors;
    private float[] extended = new float[0];
    // For each prefix, read and symbol, by what the symbol multiplies the read's weight.
    private float[] gains = new float[0];
    private int place;

    /** Starts with the prefix of no symbols. */
    Alignments(ReadModel model, List<byte[]> reads) {
        this.model = model;
        bands = reads.stream().map(read -> model.band(read.length)).toArray(ReadModel.Band[]::new);
        this.reads = new byte[bands.length][];
        Arrays.setAll(this.reads, read -> model.padded(reads.get(read), bands[read]));
        stride = cells(model, reads);
        bySymbol = new float[model.symbols + 1];
        vectors = new float[stride];
        int at = 1;
        for (ReadModel.Band band : bands) {
            for (int cell = 0; cell < band.width(); cell++) {
                vectors[at + cell] = ReadModel.endWeight(band.first() + cell) + model.ins * vectors[at + cell - 1];
            }
            at += band.width() + GUARDS;
        }
    }

    /** Counts the cells of one prefix, which its time and memory are in proportion to. */
    static int cells(ReadModel model, List<byte[]> reads) {
        return reads.stream()
                .mapToInt(read -> model.width(read.length) + GUARDS)
                .sum();
    }

    /** Widths are powers of two, so this never makes more room than a beam can fill. */
    static int roomFor(int prefixes) {
        return Integer.highestOneBit(2 * prefixes - 1);
    }

    /** Multiplies the weights of each prefix's extensions, one for each symbol, by what the reads say of them. */
    void weigh(int prefixes, double[] weights) {
        int symbols = model.symbols;
        if (gains.length < prefixes * bands.length * symbols) {
            gains = new float[roomFor(prefixes) * bands.length * symbols];
        }
        int shift = model.diagonal[place + 1] - model.diagonal[place];
        for (int prefix = 0, at = 1, gain = 0; prefix < prefixes; prefix++) {
            for (int read = 0; read < bands.length; read++) {
                float any = weighCells(at, bands[read], reads[read], shift);
                for (int symbol = 0; symbol < symbols; symbol++) {
                    float factor = any + (model.hit - model.miss) * bySymbol[symbol];
                    bySymbol[symbol] = 0;
                    gains[gain++] = factor;
                    weights[prefix * symbols + symbol] *= factor;
                }
                at += bands[read].width() + GUARDS;
            }
        }
    }

    /** Returns the weight of a symbol that matches nothing. One pass serves all symbols, as it sums the matches of each apart. */
    private float weighCells(int at, ReadModel.Band band, byte[] read, int shift) {
        float[] rest = band.rest();
        int row = band.row(place + 1) - shift;
        int following = model.diagonal[place] + 1;
        int width = Math.min(band.width(), read.length - following);
        float dropped = 0;
        float taken = 0;
        for (int cell = 0; cell < width; cell++) {
            float weight = vectors[at + cell];
            float step = weight * rest[row + cell + 1];
            dropped += weight * rest[row + cell];
            taken += step;
            bySymbol[read[following + cell]] += step;
        }
        float unknown = bySymbol[model.symbols];
        bySymbol[model.symbols] = 0;
        return model.del * dropped + model.miss * taken + (model.take - model.miss) * unknown + Float.MIN_NORMAL;
    }

    /** Makes the chosen extensions the new prefixes. Each is a prefix's number times the size of the alphabet, plus a symbol. */
    void advance(int[] chosen, int count) {
        if (extended.length < count * stride) {
            extended = new float[roomFor(count) * stride];
        }
        int shift = model.diagonal[place + 1] - model.diagonal[place];
        place++;
        int to = 1;
        for (int rank = 0; rank < count; rank++) {
            int prefix = chosen[rank] / model.symbols;
            int symbol = chosen[rank] % model.symbols;
            int from = prefix * stride + 1 + shift;
            for (int read = 0; read < bands.length; read++) {
                float scale = 1 / gains[(prefix * bands.length + read) * model.symbols + symbol];
                int width = bands[read].width();
                advanceCells(from, to, width, reads[read], model.emissions[symbol], scale);
                from += width + GUARDS;
                to += width + GUARDS;
            }
        }
        float[] spare = vectors;
        vectors = extended;
        extended = spare;
    }

    private void advanceCells(int from, int to, int width, byte[] read, float[] emission, float scale) {
        float[] old = vectors;
        float del = model.del;
        float ins = model.ins;
        int preceding = model.diagonal[place];
        float weight = 0;
        for (int cell = 0; cell < width; cell++) {
            float stepped = del * old[from + cell] + emission[read[preceding + cell]] * old[from + cell - 1];
            weight = (scale * stepped + FLOOR) + ins * weight;
            extended[to + cell] = weight;
        }
    }
}
