package dev.deuce.codings.resilient.ldpc;

import static dev.deuce.codings.resilient.ldpc.PackedVectors.DIGITS_OF_WORD;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/**
 * Ordered-statistics decoding (Fossorier and Lin, 1995). The checks are solved for the least reliable digits, so that any values
 * of the others give a codeword. The changes to those others are ranked by their likelihood, and each set of changes is tried
 * whose ranks have a small product.
 */
final class OrderedStatistics {
    /** The product of the ranks of a larger set is out of any reach. */
    private static final int MOST_CHANGES = 12;

    private final int base;
    private final int wanted;
    private final SolvedChecks checks;

    /** For each digit and value, the logarithm of the odds against it beside the likeliest value. */
    private final float[] costs;

    /** Those of the solved digits, by row and with room for every value of four bits. */
    private final float[] solvedCosts;

    /** The value of each digit that has the best score. */
    private final byte[] guess;

    // A change gives a digit another value, and is named by the index of that value in the costs.
    private int[] changes = {};
    private final PackedVectors effects;

    // The set that is being tried, and the solved digits after each of its changes.
    private final int[] made = new int[MOST_CHANGES];
    private final PackedVectors solved;

    private final PriorityQueue<Candidate> best =
            new PriorityQueue<>(Comparator.comparingDouble(Candidate::cost).reversed());
    private double mostCost;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Candidate(double cost, int[] changes) {}

    private OrderedStatistics(SparseMatrix matrix, float[] priors, int wanted, double mostCost) {
        this.wanted = wanted;
        this.mostCost = mostCost;
        base = matrix.base;
        checks = new SolvedChecks(matrix);
        costs = costs(priors, base);
        guess = new byte[matrix.columns];
        effects = checks.vectors(priors.length);
        solved = checks.vectors(MOST_CHANGES + 1);
        solvedCosts = new float[solved.width * DIGITS_OF_WORD * 16];
    }

    /**
     * Returns the likeliest codewords that it finds, the best first.
     *
     * @param matrix parity checks of full rank
     * @param priors the probabilities of each digit's values, which rate the codewords
     * @param scores laid out like the priors, and higher for likelier values; they guide the search
     * @param reach the largest product of the ranks of several changes; every single change is tried
     * @param mostCost the natural logarithm of the largest odds against a codeword, beside the likeliest digits
     */
    static Stream<byte[]> decode(
            SparseMatrix matrix, float[] priors, float[] scores, int reach, int wanted, double mostCost) {
        OrderedStatistics decoder = new OrderedStatistics(matrix, priors, wanted, mostCost);
        double cost = decoder.solve(scores);
        // A digit's own guess is no change, and so has no effect.
        decoder.offer(0, decoder.guess[0], cost);
        decoder.search(0, cost, 0, reach);
        return decoder.best.stream()
                .sorted(Comparator.comparingDouble(Candidate::cost))
                .map(decoder::codeword);
    }

    /** The last logarithm is kept, since under weak noise nearly all digits have the same odds. */
    private static float[] costs(float[] priors, int base) {
        float[] costs = new float[priors.length];
        float odds = 1;
        float cost = 0;
        for (int from = 0; from < priors.length; from += base) {
            float largest = 0;
            for (int i = from; i < from + base; i++) {
                largest = Math.max(largest, priors[i]);
            }
            for (int i = from; i < from + base; i++) {
                if (priors[i] < largest) {
                    cost = largest / priors[i] == odds ? cost : (float) StrictMath.log(largest / priors[i]);
                    odds = largest / priors[i];
                    costs[i] = cost;
                }
            }
        }
        return costs;
    }

    /** Chooses the pivots, lists the changes, solves for the guess, and returns the cost of its other digits. */
    private double solve(float[] scores) {
        long[] digits = new long[guess.length];
        Arrays.setAll(digits, digit -> keyed(guess(digit, scores), digit));
        Arrays.sort(digits);
        long[] found = new long[costs.length];
        int free = 0;
        for (long digit : digits) {
            digits[free] = digit;
            free += checks.solveFor((int) digit) ? 0 : 1;
        }
        int count = 0;
        double cost = 0;
        for (int i = 0; i < free; i++) {
            int digit = (int) digits[i];
            int guessed = digit * base + guess[digit];
            PackedVectors column = checks.reduce(digit);
            solved.setSum(0, 0, column, (base - guess[digit]) % base);
            cost += costs[guessed];
            for (int change = digit * base; change < (digit + 1) * base; change++) {
                if (change != guessed) {
                    effects.setSum(change, change, column, guessed - change + (guessed < change ? base : 0));
                    found[count++] = keyed(scores[guessed] - scores[change], change);
                }
            }
        }
        Arrays.sort(found, 0, count);
        changes = new int[count];
        Arrays.setAll(changes, i -> (int) found[i]);
        for (int row = 0; row < checks.pivots.length; row++) {
            System.arraycopy(costs, checks.pivots[row] * base, solvedCosts, row * 16, base);
        }
        return cost;
    }

    /** Floats that are not negative are ordered as their bits are. */
    private static long keyed(float key, int index) {
        return (long) Float.floatToRawIntBits(key) << Integer.SIZE | index;
    }

    /** Guesses a digit, and returns the lead of its best score over the next. */
    private float guess(int digit, float[] scores) {
        float first = Float.NEGATIVE_INFINITY;
        float second = first;
        for (byte value = 0; value < base; value++) {
            float score = scores[digit * base + value];
            second = Math.max(second, Math.min(first, score));
            if (score > first) {
                first = score;
                guess[digit] = value;
            }
        }
        return first - second;
    }

    /** Tries to add each later change to a set, and then more, while their ranks multiply to at most {@code reach}. */
    private void search(int size, double cost, int next, int reach) {
        for (int i = next; i < changes.length && (size == 0 || i < reach - 1); i++) {
            int change = changes[i];
            int digit = change / base;
            if (!touches(size, digit)) {
                double changed = cost + costs[change] - costs[digit * base + guess[digit]];
                offer(size, change, changed);
                if (reach / (i + 2) > i + 2) {
                    made[size] = change;
                    solved.setSum(size + 1, size, effects, change);
                    search(size + 1, changed, i + 1, reach / (i + 2));
                }
            }
        }
    }

    /** Rates the set with one more change. It begins with the most reliable of the solved digits, which refute it soonest. */
    private void offer(int size, int change, double costOfChanges) {
        double cost = costOfChanges;
        for (int index = solved.width - 1; index >= 0 && cost < mostCost; index--) {
            long word = solved.plus(solved.word(size, index), effects.word(change, index));
            float even = 0;
            float odd = 0;
            for (int at = index * DIGITS_OF_WORD * 16, end = at + DIGITS_OF_WORD * 16;
                    at < end;
                    at += 32, word >>>= 8) {
                even += solvedCosts[at + ((int) word & 15)];
                odd += solvedCosts[at + 16 + ((int) (word >>> 4) & 15)];
            }
            cost += even + odd;
        }
        if (cost < mostCost) {
            made[size] = change;
            best.add(new Candidate(cost, Arrays.copyOf(made, size + 1)));
            if (best.size() > wanted) {
                mostCost = best.remove().cost();
            }
        }
    }

    private boolean touches(int size, int digit) {
        for (int i = 0; i < size; i++) {
            if (made[i] >= digit * base && made[i] < (digit + 1) * base) {
                return true;
            }
        }
        return false;
    }

    private byte[] codeword(Candidate candidate) {
        byte[] word = guess.clone();
        PackedVectors sum = checks.vectors(1);
        sum.setSum(0, 0, solved, 0);
        for (int change : candidate.changes()) {
            word[change / base] = (byte) (change % base);
            sum.setSum(0, 0, effects, change);
        }
        for (int row = 0; row < checks.pivots.length; row++) {
            word[checks.pivots[row]] = (byte) sum.digit(0, row);
        }
        return word;
    }
}
