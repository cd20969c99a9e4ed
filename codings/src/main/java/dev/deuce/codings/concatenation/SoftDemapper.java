package dev.deuce.codings.concatenation;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.core.channel.SymmetricNoise;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Gives, for each block as it was heard, the probabilities of its digits by Bayes' rule. This is the receiver of
 * bit-interleaved coded modulation (Zehavi, 1992), as a table: making it costs the blocks times what can be heard, and using
 * it one look-up. Only rounds in which the blocks differ are listened to, and only as many of those as fit the table.
 */
final class SoftDemapper {
    private static final int MOST_OBSERVATIONS = 4096;
    /** Even a code for no noise must not be certain of a move, or one misheard move would leave no possible block. */
    private static final double LEAST_NOISE = 1e-6;

    private final Codebook book;
    private final int moves;
    private final int[] listened;
    // The chance of an observation from a block, by the number of listened rounds in which they differ.
    private final double[] chanceAtDistance;
    private final int observations;
    private final double[] probabilities;

    SoftDemapper(Codebook book, SymmetricNoise noise, int moves) {
        this.book = book;
        this.moves = moves;
        listened = IntStream.range(0, book.rounds())
                .filter(round -> book.blocks().stream()
                                .map(block -> block.get(round))
                                .distinct()
                                .count()
                        > 1)
                .limit(IntStream.iterate(moves, size -> size <= MOST_OBSERVATIONS, size -> size * Math.max(2, moves))
                        .count())
                .toArray();
        if (book.blocks().stream()
                        .map(block ->
                                Arrays.stream(listened).mapToObj(block::get).toList())
                        .distinct()
                        .count()
                < book.blocks().size()) {
            throw new IllegalArgumentException("the receiver listens to the first " + listened.length
                    + " rounds in which blocks differ, and two blocks agree in all of those");
        }
        observations = (int) StrictMath.pow(moves, listened.length);
        double error = Math.min(1 - LEAST_NOISE, Math.max(LEAST_NOISE, noise.probability()));
        chanceAtDistance = IntStream.rangeClosed(0, listened.length)
                .mapToDouble(wrong ->
                        StrictMath.pow(error / (moves - 1), wrong) * StrictMath.pow(1 - error, listened.length - wrong))
                .toArray();
        probabilities = new double[observations * width()];
        forEachPair((observation, block, chance) -> {
            for (int digit = 0, rest = block; digit < book.digits(); digit++, rest /= book.base()) {
                probabilities[observation * width() + digit * book.base() + rest % book.base()] += chance;
            }
        });
        for (int from = 0; from < probabilities.length; from += book.base()) {
            double sum = 0;
            for (int value = 0; value < book.base(); value++) {
                sum += probabilities[from + value];
            }
            for (int value = 0; value < book.base(); value++) {
                probabilities[from + value] /= sum;
            }
        }
    }

    /** For each round of a block, what a move heard in it adds to the index of the block's first probability. */
    int[] strides() {
        int[] strides = new int[book.rounds()];
        for (int i = 0, stride = width(); i < listened.length; i++, stride *= moves) {
            strides[listened[i]] = stride;
        }
        return strides;
    }

    /** The probabilities by observation, digit and value. */
    float[] table() {
        float[] table = new float[probabilities.length];
        for (int i = 0; i < table.length; i++) {
            table[i] = (float) Math.max(1e-20, probabilities[i]);
        }
        return table;
    }

    DigitChannel digitChannel() {
        double[] surprises = Arrays.stream(probabilities)
                .map(probability -> -log2(probability))
                .toArray();
        double[] moments = new double[2];
        double[] overlap = new double[1];
        forEachPair((observation, block, chance) -> {
            double surprise = 0;
            for (int digit = 0, rest = block; digit < book.digits(); digit++, rest /= book.base()) {
                int from = observation * width() + digit * book.base();
                int truth = from + rest % book.base();
                surprise += surprises[truth];
                for (int other = from; other < from + book.base(); other++) {
                    overlap[0] += other == truth ? 0 : chance * Math.sqrt(probabilities[other] / probabilities[truth]);
                }
            }
            moments[0] += chance * surprise;
            moments[1] += chance * surprise * surprise;
        });
        int blocks = book.blocks().size();
        double mean = moments[0] / blocks;
        return new DigitChannel(
                book.base(),
                mean / book.digits(),
                Math.max(0, moments[1] / blocks - mean * mean) / book.digits(),
                overlap[0] / blocks / book.digits() / (book.base() - 1));
    }

    private int width() {
        return book.digits() * book.base();
    }

    private interface PairVisitor {
        void visit(int observation, int block, double chanceOfObservation);
    }

    private void forEachPair(PairVisitor visitor) {
        for (int block = 0; block < book.blocks().size(); block++) {
            List<Integer> played = book.blocks().get(block);
            int[] expected = Arrays.stream(listened).map(played::get).toArray();
            for (int observation = 0; observation < observations; observation++) {
                int wrong = 0;
                for (int i = 0, rest = observation; i < expected.length; i++, rest /= moves) {
                    wrong += rest % moves == expected[i] ? 0 : 1;
                }
                visitor.visit(observation, block, chanceAtDistance[wrong]);
            }
        }
    }
}
