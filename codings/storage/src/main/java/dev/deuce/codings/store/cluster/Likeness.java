package dev.deuce.codings.store.cluster;

import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tells whether two reads are closer than those of different strands would be. How close those come depends on the constraint and
 * on both lengths, so it is measured on pieces of a random sequence. Many threads may use it.
 */
public final class Likeness {
    private static final int PAIRS = 128;

    /** Lengths within 10% of each other share a measurement, and so do ratios within 1/64. */
    private static final double LENGTH_STEP = StrictMath.log(1.1);

    private static final int RATIO_STEPS = 64;

    /** From this ratio of lengths on, one read was trimmed or has more than its strand, so it is sought within the other. */
    private static final int UNEQUAL_RATIO = RATIO_STEPS * 9 / 8;

    private static final int GREATEST_RATIO = 2 * RATIO_STEPS;

    /** The distance of unrelated reads, for each symbol of the shorter. */
    private record Chance(double mean, double deviation) {}

    private record Lengths(int step, int ratio, boolean loose) {}

    private final byte[] random;
    private final int alphabetSize;
    private final Map<Lengths, Chance> measured = new ConcurrentHashMap<>();

    /** Takes a random sequence that keeps the constraint, and is many times as long as any read. */
    public Likeness(byte[] random, int alphabetSize) {
        this.random = random;
        this.alphabetSize = alphabetSize;
    }

    /**
     * Returns by how many standard deviations two reads are closer than chance.
     *
     * @param shared the symbols that they were chosen for having in common
     * @param trimmed whether they may lack different ends, even if they are equally long
     */
    public double of(byte[] one, byte[] other, int shared, boolean trimmed) {
        byte[] shorter = one.length <= other.length ? one : other;
        byte[] longer = one.length <= other.length ? other : one;
        int ratio = (int) Math.round((double) RATIO_STEPS * longer.length / shorter.length);
        if (ratio > GREATEST_RATIO) {
            return 0;
        }
        Lengths lengths = new Lengths(
                (int) Math.round(StrictMath.log(shorter.length) / LENGTH_STEP),
                ratio,
                trimmed || ratio >= UNEQUAL_RATIO);
        Chance chance = measured.computeIfAbsent(lengths, this::measure);
        return (chance.mean * (shorter.length - shared) - distance(shorter, longer, lengths.loose))
                / (chance.deviation * shorter.length);
    }

    private int distance(byte[] shorter, byte[] longer, boolean loose) {
        EditDistance pattern = new EditDistance(shorter, alphabetSize);
        return loose ? pattern.within(longer).distance() : pattern.to(longer);
    }

    private Chance measure(Lengths lengths) {
        int shorter = (int) Math.round(StrictMath.exp(lengths.step * LENGTH_STEP));
        int longer = (shorter * lengths.ratio + RATIO_STEPS / 2) / RATIO_STEPS;
        Random places = new Random(0);
        double sum = 0;
        double squares = 0;
        for (int pair = 0; pair < PAIRS; pair++) {
            // The pieces come from different halves, so they never overlap.
            int from = places.nextInt(random.length / 2 - shorter);
            int other = random.length / 2 + places.nextInt(random.length / 2 - longer);
            double distance = distance(
                    Arrays.copyOfRange(random, from, from + shorter),
                    Arrays.copyOfRange(random, other, other + longer),
                    lengths.loose);
            sum += distance;
            squares += distance * distance;
        }
        double mean = sum / PAIRS;
        return new Chance(mean / shorter, Math.sqrt(Math.max(1, squares / PAIRS - mean * mean)) / shorter);
    }
}
