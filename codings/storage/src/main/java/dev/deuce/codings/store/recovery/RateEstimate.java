package dev.deuce.codings.store.recovery;

import dev.deuce.codings.store.cluster.ReadAlphabet;
import dev.deuce.codings.store.reads.ErrorRates;
import dev.deuce.codings.store.search.ErrorCounts;
import dev.deuce.codings.store.search.ReadModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Estimates the error rates from an even sample of the strands that have been found, and their reads. */
final class RateEstimate {
    /** Rates with which a search does fairly well on any reads. */
    static final ErrorRates MIDDLING = new ErrorRates(0.04, 0.04, 0.02);

    private static final int MOST_SAMPLE_SYMBOLS = 1 << 18;
    private static final int READS_OF_A_STRAND = 8;
    private static final int ITERATIONS = 2;

    /** A strand with reads that run its way and have no margins. */
    private record Sample(long number, String strand, List<byte[]> reads) {}

    private final ReadAlphabet alphabet;
    private final List<Sample> samples = new ArrayList<>();
    private @Nullable ErrorRates rates;
    private long strands;
    private long strandsWhenRefined;
    private long reads;
    private long sampleSymbols;
    private long stride = 1;

    RateEstimate(ReadAlphabet alphabet) {
        this.alphabet = alphabet;
    }

    /** Guesses from how much shorter or longer than a block its typical read is. */
    static ErrorRates guess(Placement placement, int readLength) {
        int whole = placement.length()
                + placement.margins().before()
                + placement.margins().after();
        double lost = Math.max(-0.15, Math.min(0.15, (double) (whole - readLength) / whole));
        return new ErrorRates(0.02 + Math.abs(lost), 0.01 + Math.max(0, lost), 0.01 + Math.max(0, -lost));
    }

    void add(String strand, List<byte[]> itsReads) {
        reads += itsReads.size();
        if (strands++ % stride == 0) {
            List<byte[]> few = List.copyOf(itsReads.subList(0, Math.min(itsReads.size(), READS_OF_A_STRAND)));
            samples.add(new Sample(strands - 1, strand, few));
            sampleSymbols += (long) strand.length() * few.size();
        }
        if (sampleSymbols > MOST_SAMPLE_SYMBOLS) {
            stride *= 2;
            samples.removeIf(sample -> sample.number % stride != 0);
            sampleSymbols /= 2;
        }
    }

    /** Counts the clusters whose strand was found. */
    long strands() {
        return strands;
    }

    /** Returns the rates of the reads that have errors. They are estimated again once the strands have grown fourfold. */
    Optional<ErrorRates> ofDamagedReads() {
        if (strands > 4 * strandsWhenRefined) {
            refine();
        }
        return Optional.ofNullable(rates);
    }

    /** Returns the rates of all reads whose strand is known. */
    Optional<ErrorRates> ofAllReads(long flawless) {
        refine();
        double share = (double) reads / (reads + flawless);
        return Optional.ofNullable(rates)
                .map(damaged -> new ErrorRates(share * damaged.sub(), share * damaged.del(), share * damaged.ins()));
    }

    private void refine() {
        for (int iteration = 0; iteration < (rates == null ? 2 * ITERATIONS : ITERATIONS); iteration++) {
            ErrorRates assumed = rates == null ? MIDDLING : rates;
            Map<Integer, ReadModel> models = new ConcurrentHashMap<>();
            // Sums of doubles depend on their order, so only the counting is parallel.
            ErrorCounts counts = samples.parallelStream()
                    .map(sample -> count(
                            sample,
                            models.computeIfAbsent(
                                    sample.strand.length(),
                                    length -> new ReadModel(
                                            length, alphabet.size(), assumed, false, ReadModel.AMPLE_DEVIATIONS))))
                    .toList()
                    .stream()
                    .reduce(ErrorCounts.NONE, ErrorCounts::plus);
            rates = counts.steps() > 0 ? counts.rates() : rates;
        }
        strandsWhenRefined = strands;
    }

    private ErrorCounts count(Sample sample, ReadModel model) {
        byte[] strand = alphabet.numbersOf(sample.strand);
        return sample.reads.stream()
                .filter(model::fits)
                .map(read -> ErrorCounts.of(model, strand, read))
                .reduce(ErrorCounts.NONE, ErrorCounts::plus);
    }
}
