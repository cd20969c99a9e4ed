package dev.deuce.codings.store.search;

import dev.deuce.codings.store.format.BlockPrefix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One search for the strand of some reads, symbol by symbol. A prefix weighs the chance of its symbols, times 2 for each parity bit
 * that holds, times the likelihood of each read. Only the heaviest go on.
 *
 * <p>The block's check plays no part. It would complete any wrong prefix to a valid block, so it is left to judge the results.
 */
public final class Beam {
    /** A prefix lighter than the heaviest by so many bits more than twice the width's is dropped, even if there is room. */
    private static final int SPAN_BITS = 12;

    private static final int FRACTION_BITS = 52;

    /** An extension costs about as much as so many cells, apart from its reads. */
    private static final int EXTENSION_CELLS = 24;

    private final BlockPrefix.Rules rules;
    private final Alignments alignments;
    private final int symbols;
    private final int width;
    private final int stepWork;
    // Weights are ranked by their exponent and so many more bits.
    private final int rankBits;
    // Where each rank begins among the sorted extensions. The last one is for all beyond the span.
    private final int[] starts;
    // For each place, the extensions that were chosen there.
    private final List<int[]> trail = new ArrayList<>();
    private BlockPrefix[] prefixes;
    private BlockPrefix[] extended = new BlockPrefix[0];
    private int[] order = new int[0];
    private double[] weights = {1};
    private double[] extensionWeights = new double[0];
    private int count = 1;
    private double evidence;
    private long work;

    /** Starts before the first symbol. The reads must run the way of the strand, and {@linkplain ReadModel#fits fit} it. */
    public Beam(BlockPrefix.Rules rules, ReadModel model, List<byte[]> reads, int width) {
        this.rules = rules;
        this.width = width;
        alignments = new Alignments(model, LateStarts.filled(reads, model.diagonal[model.length], model.symbols));
        symbols = model.symbols;
        stepWork = stepWork(model, reads);
        int widthBits = Integer.SIZE - Integer.numberOfLeadingZeros(width - 1);
        rankBits = Math.min(3, widthBits / 3);
        starts = new int[((SPAN_BITS + 2 * widthBits) << rankBits) + 2];
        prefixes = new BlockPrefix[] {new BlockPrefix(rules)};
    }

    /** Returns the {@link #work} of one prefix at one place. */
    public static int stepWork(ReadModel model, List<byte[]> reads) {
        return Alignments.cells(model, reads) + EXTENSION_CELLS;
    }

    /** Goes on until the prefixes have a length, or none is left. */
    public Beam growTo(int length) {
        while (count > 0 && trail.size() < length) {
            work += (count + 1L) * stepWork;
            double heaviest = weigh();
            evidence += heaviest == 0 ? 0 : StrictMath.log(heaviest);
            extend(rank(heaviest), heaviest);
        }
        return this;
    }

    /** Returns up to so many of the present prefixes, the heaviest first. Each is spelt only when it is reached. */
    public Iterable<byte[]> best(int most) {
        List<Integer> order = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingDouble(prefix -> -weights[prefix]))
                .limit(most)
                .toList();
        return () -> order.stream().map(this::spell).iterator();
    }

    /** Returns the logarithm of the best prefix's weight, as far as it got. More suggests that a wider beam is worth trying. */
    public double evidence() {
        return evidence;
    }

    /** Returns the cells that were computed, which measure time without a clock. */
    public long work() {
        return work;
    }

    /** Weighs each extension by all but its parity, and returns the greatest weight. */
    private double weigh() {
        if (extensionWeights.length < count * symbols) {
            extensionWeights = new double[Alignments.roomFor(count) * symbols];
            order = new int[extensionWeights.length];
        }
        for (int prefix = 0; prefix < count; prefix++) {
            for (int symbol = 0; symbol < symbols; symbol++) {
                extensionWeights[prefix * symbols + symbol] = weights[prefix] * prefixes[prefix].chanceOf(symbol);
            }
        }
        alignments.weigh(count, extensionWeights);
        // Positive doubles are in the order of their bits, which are compared without a branch.
        long heaviest = 0;
        for (int extension = 0; extension < count * symbols; extension++) {
            heaviest = Math.max(heaviest, Double.doubleToRawLongBits(extensionWeights[extension]));
        }
        return Double.longBitsToDouble(heaviest);
    }

    /**
     * Sorts the extensions by counting, and returns how many lie within the span. So when good reads contradict the parity, as they do
     * the wrong way round, nothing is left and the search ends at once.
     */
    private int rank(double heaviest) {
        int all = heaviest == 0 ? 0 : count * symbols;
        Arrays.fill(starts, 0);
        for (int extension = 0; extension < all; extension++) {
            starts[rankOf(extension, heaviest) + 1]++;
        }
        for (int rank = 1; rank < starts.length; rank++) {
            starts[rank] += starts[rank - 1];
        }
        int within = starts[starts.length - 2];
        for (int extension = 0; extension < all; extension++) {
            order[starts[rankOf(extension, heaviest)]++] = extension;
        }
        return within;
    }

    private int rankOf(int extension, double heaviest) {
        long below = Double.doubleToRawLongBits(heaviest) - Double.doubleToRawLongBits(extensionWeights[extension]);
        return (int) Math.min(starts.length - 2, below >>> (FRACTION_BITS - rankBits));
    }

    /** The parity costs the most, so it is checked only for the heaviest extensions, until the beam is full. */
    private void extend(int within, double heaviest) {
        int most = Math.min(within, width);
        if (extended.length < most) {
            extended = Stream.generate(() -> new BlockPrefix(rules))
                    .limit(Alignments.roomFor(most))
                    .toArray(BlockPrefix[]::new);
        }
        if (weights.length < most) {
            weights = new double[Alignments.roomFor(most)];
        }
        int[] chosen = new int[most];
        count = 0;
        for (int rank = 0; rank < within && count < most; rank++) {
            int extension = order[rank];
            int confirmed = extended[count].extend(prefixes[extension / symbols], extension % symbols);
            if (confirmed != BlockPrefix.CONTRADICTION) {
                weights[count] = extensionWeights[extension] / heaviest * (1L << confirmed);
                chosen[count++] = extension;
            }
        }
        BlockPrefix[] spare = prefixes;
        prefixes = extended;
        extended = spare;
        alignments.advance(chosen, count);
        trail.add(chosen);
    }

    private byte[] spell(int prefix) {
        byte[] strand = new byte[trail.size()];
        for (int place = strand.length - 1, at = prefix; place >= 0; place--) {
            int extension = trail.get(place)[at];
            strand[place] = (byte) (extension % symbols);
            at = extension / symbols;
        }
        return strand;
    }
}
