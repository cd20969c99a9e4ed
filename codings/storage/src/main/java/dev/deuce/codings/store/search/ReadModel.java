package dev.deuce.codings.store.search;

import dev.deuce.codings.store.reads.ErrorRates;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * How likely a read is for a strand, against its being random. For each place in the strand, only a {@link Band} of places in
 * the read is considered. Many threads may use it.
 */
public final class ReadModel {
    /** Hardly a read strays from its expected place by more standard deviations. */
    public static final double AMPLE_DEVIATIONS = 3.5;

    /** The chance that an end lacks one symbol or has one too many. For more, it falls with the square of their number. */
    private static final float RAGGED_END = 0.02f;

    /** A rate of 0 would let one error rule out the right strand. */
    private static final double LEAST_RATE = 0.001;

    private static final int MOST_CACHED_CELLS = 1 << 14;

    final int length;
    final int symbols;
    final float del;
    final float ins;
    // The weights of taking a strand's symbol for an unknown one, the same one and another one.
    final float take;
    final float hit;
    final float miss;
    // For each symbol of the strand, the weight of each symbol of a read.
    final float[][] emissions;
    // For each place in the strand, where a read is expected to be.
    final int[] diagonal;
    private final boolean openEnded;
    private final int slack;
    private final Map<Integer, Band> bands = new ConcurrentHashMap<>();

    /**
     * The cells of the reads of one length. After {@code i} symbols of the strand, cell {@code w} stands for
     * {@code diagonal[i] + first + w} symbols of the read.
     *
     * @param rest for each {@code i}, a row with the chance that the unknown rest of the strand gives as many symbols as the read has
     *     left. Two zeros precede each row, and one follows it.
     */
    @SuppressWarnings("ArrayRecordComponent") // The inner loops need arrays, and bands are never compared.
    record Band(int first, int width, float[] rest) {
        int row(int place) {
            return place * (width + 3) + 2;
        }
    }

    /**
     * Makes the model for strands of a length.
     *
     * @param openEnded whether the strand may be shorter, so that where a read ends says nothing
     * @param deviations how far a read may stray from its expected place, in standard deviations
     */
    public ReadModel(int length, int symbols, ErrorRates rates, boolean openEnded, double deviations) {
        this.length = length;
        this.symbols = symbols;
        this.openEnded = openEnded;
        float sub = (float) Math.max(LEAST_RATE, rates.sub());
        del = (float) Math.max(LEAST_RATE, rates.del());
        ins = (float) Math.min(0.4, Math.max(LEAST_RATE, rates.ins()));
        take = 1 - del - ins;
        hit = symbols * (take - sub);
        miss = symbols * sub / (symbols - 1);
        emissions = new float[symbols][symbols + 1];
        for (int symbol = 0; symbol < symbols; symbol++) {
            Arrays.fill(emissions[symbol], miss);
            emissions[symbol][symbol] = hit;
            emissions[symbol][symbols] = take;
        }
        diagonal = IntStream.rangeClosed(0, length)
                .map(place -> Math.round(place * (1 - del) / (1 - ins)))
                .toArray();
        // Tied at both ends, a random walk strays half as far as it would end from its start.
        slack = 1 + (int) Math.ceil(deviations * Math.sqrt(length * (del + ins)) / 2);
    }

    /** Tells whether a read is neither far too short nor far too long for the strand. */
    public boolean fits(byte[] read) {
        return 2 * read.length >= diagonal[length] && 2 * read.length <= 3 * length;
    }

    /** A band has room for its read to be whole at the start, whole at the end, or anything between. */
    int width(int readLength) {
        return 2 * slack + 1 + Math.abs(readLength - diagonal[length]);
    }

    Band band(int readLength) {
        return width(readLength) * length > MOST_CACHED_CELLS
                ? newBand(readLength)
                : bands.computeIfAbsent(readLength, this::newBand);
    }

    /** Returns the symbols that a band's cells follow, in the order of {@code diagonal[i] + w}. Outside the read they are unknown. */
    byte[] padded(byte[] read, Band band) {
        byte[] padded = new byte[diagonal[length] + band.width];
        Arrays.fill(padded, (byte) symbols);
        System.arraycopy(read, 0, padded, 1 - band.first, read.length);
        return padded;
    }

    /** Returns the weight of a read that has so many symbols before or after the strand; if negative, that it lacks. */
    static float endWeight(int surplus) {
        return surplus == 0 ? 1 : RAGGED_END / ((float) surplus * surplus);
    }

    private Band newBand(int readLength) {
        int first = Math.min(0, readLength - diagonal[length]) - slack;
        int width = width(readLength);
        Band band = new Band(first, width, new float[(length + 1) * (width + 3)]);
        float[] rest = band.rest;
        for (int place = length; place >= 0; place--) {
            int row = band.row(place);
            int next = place == length ? 0 : band.row(place + 1) - (diagonal[place + 1] - diagonal[place]);
            for (int cell = width - 1; cell >= 0; cell--) {
                rest[row + cell] = openEnded
                        ? 1
                        : ins * rest[row + cell + 1]
                                + (place == length
                                        ? endWeight(readLength - (diagonal[length] + first + cell))
                                        : del * rest[next + cell] + take * rest[next + cell + 1]);
            }
        }
        return band;
    }
}
