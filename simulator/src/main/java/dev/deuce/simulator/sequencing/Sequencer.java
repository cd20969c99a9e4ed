package dev.deuce.simulator.sequencing;

import dev.deuce.codings.store.reads.ErrorRates;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.RandomDataGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.util.MathArrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * Makes the reads that a sequencer might deliver: shuffled, with independent errors, and in DNA half of them turned round.
 *
 * @param coverage the mean number of reads of a strand that has not dropped out
 * @param spread if 0, every strand has exactly that many. Otherwise their number is Poisson with a log-normal mean, whose logarithm
 *     has this standard deviation.
 * @param dropout the chance that a strand is lost altogether
 */
public record Sequencer(ErrorRates errors, double coverage, double spread, double dropout, long seed) {
    /** The most reads of one run. */
    public static final int MAX_READS = 200_000_000;

    private static final double MAX_SPREAD = 5;

    /**
     * The reads of one run. They are made as they are asked for, and are the same each time.
     *
     * @param unread the strands without a read
     */
    public record Run(int count, int unread, Iterable<String> reads) {}

    /** Refuses a number that is out of range. */
    public Sequencer {
        if (!(coverage > 0 && coverage <= MAX_READS)) {
            throw new IllegalArgumentException("the coverage is a number of reads above 0, not " + coverage);
        }
        if (!(spread >= 0 && spread <= MAX_SPREAD)) {
            throw new IllegalArgumentException("the spread is from 0 to " + MAX_SPREAD + ", not " + spread);
        }
        if (spread == 0 && coverage != Math.rint(coverage)) {
            throw new IllegalArgumentException(
                    "without a spread every strand has the same number of reads, so the coverage cannot be "
                            + coverage);
        }
        if (!(dropout >= 0 && dropout <= 1)) {
            throw new IllegalArgumentException("the dropout is a share from 0 to 1, as in 0.02 for 2%; not " + dropout);
        }
    }

    /**
     * Sequences strands that have only the symbols of an alphabet.
     *
     * @throws IllegalArgumentException if that makes more than {@link #MAX_READS}
     */
    public Run sequence(List<String> strands, String alphabet) {
        RandomDataGenerator random = new RandomDataGenerator(new Well19937c(seed));
        int[] counts =
                strands.stream().mapToInt(strand -> readsOfAStrand(random)).toArray();
        long count = IntStream.of(counts).asLongStream().sum();
        if (count > MAX_READS) {
            throw new IllegalArgumentException("that would be " + count + " reads; the most is " + MAX_READS);
        }
        int[] order = IntStream.range(0, counts.length)
                .flatMap(strand -> IntStream.generate(() -> strand).limit(counts[strand]))
                .toArray();
        MathArrays.shuffle(order, random.getRandomGenerator());
        long errorSeed = random.getRandomGenerator().nextLong();
        return new Run(
                order.length,
                (int) IntStream.of(counts).filter(reads -> reads == 0).count(),
                () -> {
                    UniformRandomProvider chance = RandomSource.XO_RO_SHI_RO_128_PP.create(errorSeed);
                    return IntStream.of(order)
                            .mapToObj(strand -> read(strands.get(strand), alphabet, chance))
                            .iterator();
                });
    }

    private int readsOfAStrand(RandomDataGenerator random) {
        if (random.getRandomGenerator().nextDouble() < dropout) {
            return 0;
        }
        if (spread == 0) {
            return (int) coverage;
        }
        double mean = coverage * StrictMath.exp(random.nextGaussian(-spread * spread / 2, spread));
        return mean > MAX_READS ? MAX_READS + 1 : (int) random.nextPoisson(mean);
    }

    private String read(String strand, String alphabet, UniformRandomProvider chance) {
        StringBuilder read = new StringBuilder(strand.length());
        int size = alphabet.length();
        for (int place = 0; place < strand.length(); ) {
            double step = chance.nextDouble();
            if (step < errors.ins()) {
                read.append(alphabet.charAt(chance.nextInt(size)));
                continue;
            }
            char symbol = strand.charAt(place++);
            if (step >= errors.total()) {
                read.append(symbol);
            } else if (step >= errors.ins() + errors.del()) {
                read.append(alphabet.charAt((alphabet.indexOf(symbol) + 1 + chance.nextInt(size - 1)) % size));
            }
        }
        if (alphabet.matches("(?i)ACG[TU]") && chance.nextBoolean()) {
            // In this order, complements stand opposite each other.
            read.reverse();
            for (int place = 0; place < read.length(); place++) {
                read.setCharAt(place, alphabet.charAt(size - 1 - alphabet.indexOf(read.charAt(place))));
            }
        }
        return read.toString();
    }
}
