package dev.deuce.codings.resilient.ldpc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * Ordered-statistics decoding (Fossorier and Lin, 1995). Gaussian elimination solves the checks for the least reliable
 * digits, so that any values of the others give a codeword. The changes to those others are ranked by their likelihood,
 * and each set of changes is tried whose ranks have a small product. With m checks, elimination costs O(m^3) and each
 * set O(m); the sets are a small multiple of the digits.
 */
final class OrderedStatistics {
    /** The largest product of ranks, as a multiple of the number of single changes. */
    static int REACH = 4;

    private final SparseMatrix matrix;
    private final int base;
    private final int wanted;

    /** For each digit and value, minus the logarithm of its prior. */
    private final double[] costs;

    /** The likeliest value of each digit. */
    private final byte[] guess;

    /** The row operations so far, as the image of each unit column. */
    private final byte[][] transform;

    /** The digit that each row is solved for, or -1. */
    private final int[] pivots;

    private int rank;

    /** Each number up to the square of the base, modulo the base. */
    private final byte[] residue;

    private final List<Change> changes = new ArrayList<>();
    private final PriorityQueue<Candidate> best =
            new PriorityQueue<>(Comparator.comparingDouble(Candidate::cost).reversed());

    /** Another value for a digit, with what it adds to the solved digits. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Change(int digit, byte value, double doubt, byte[] effect) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Candidate(double cost, List<Change> changes, byte[] solved) {}

    private OrderedStatistics(SparseMatrix matrix, float[] priors, int wanted) {
        this.matrix = matrix;
        this.wanted = wanted;
        base = matrix.base;
        costs = new double[priors.length];
        Arrays.setAll(costs, i -> -Math.log(priors[i]));
        guess = new byte[matrix.columns];
        transform = new byte[matrix.rows][matrix.rows];
        for (int row = 0; row < matrix.rows; row++) {
            transform[row][row] = 1;
        }
        pivots = new int[matrix.rows];
        Arrays.fill(pivots, -1);
        residue = new byte[base * base];
        for (int i = 0; i < residue.length; i++) {
            residue[i] = (byte) (i % base);
        }
    }

    /**
     * Returns the likeliest codewords that it finds, the best first.
     *
     * @param matrix parity checks of full rank
     * @param priors the probabilities of each digit's values, which rate the codewords
     * @param scores laid out like the priors, and higher for likelier values; they guide the search
     */
    static List<byte[]> decode(SparseMatrix matrix, float[] priors, double[] scores, int wanted) {
        OrderedStatistics decoder = new OrderedStatistics(matrix, priors, wanted);
        byte[] solved = decoder.solve(scores);
        decoder.search(solved, 0, new ArrayList<>(), 0, REACH * decoder.changes.size());
        return decoder.best.stream()
                .sorted(Comparator.comparingDouble(Candidate::cost))
                .map(decoder::codeword)
                .toList();
    }

    /** Chooses the pivots, lists the changes, and returns the solved digits that go with the guess. */
    private byte[] solve(double[] scores) {
        double[] margins = new double[matrix.columns];
        Arrays.setAll(margins, digit -> guess(digit, scores));
        List<Integer> free = new ArrayList<>();
        for (int digit : IntStream.range(0, matrix.columns)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> margins[i]))
                .toList()) {
            if (rank == matrix.rows || !pivot(digit)) {
                free.add(digit);
            }
        }
        byte[] solved = new byte[matrix.rows];
        for (int digit : free) {
            byte[] column = reduced(digit);
            addMultiple(solved, base - guess[digit], column);
            for (byte value = 0; value < base; value++) {
                if (value != guess[digit]) {
                    byte[] effect = new byte[matrix.rows];
                    addMultiple(effect, Math.floorMod(guess[digit] - value, base), column);
                    double doubt = scores[digit * base + guess[digit]] - scores[digit * base + value];
                    changes.add(new Change(digit, value, doubt, effect));
                }
            }
        }
        changes.sort(Comparator.comparingDouble(Change::doubt));
        return solved;
    }

    /** Guesses a digit, and returns the lead of its best score over the next. */
    private double guess(int digit, double[] scores) {
        double first = Double.NEGATIVE_INFINITY;
        double second = first;
        for (byte value = 0; value < base; value++) {
            double score = scores[digit * base + value];
            second = Math.max(second, Math.min(first, score));
            if (score > first) {
                first = score;
                guess[digit] = value;
            }
        }
        return first - second;
    }

    /** Solves a row for a digit, unless its column depends on those of the earlier pivots. */
    private boolean pivot(int digit) {
        byte[] column = reduced(digit);
        int row = 0;
        while (row < matrix.rows && (pivots[row] >= 0 || column[row] == 0)) {
            row++;
        }
        if (row == matrix.rows) {
            return false;
        }
        pivots[row] = digit;
        rank++;
        int inverse = 1;
        while (residue[inverse * column[row]] != 1) {
            inverse++;
        }
        for (byte[] image : transform) {
            byte scaled = residue[image[row] * inverse];
            if (scaled != 0) {
                addMultiple(image, base - scaled, column);
                image[row] = scaled;
            }
        }
        return true;
    }

    /** Returns a digit's column after the row operations. */
    private byte[] reduced(int digit) {
        byte[] column = new byte[matrix.rows];
        for (int entry = matrix.start[digit]; entry < matrix.start[digit + 1]; entry++) {
            addMultiple(column, matrix.value[entry], transform[matrix.row[entry]]);
        }
        return column;
    }

    private void addMultiple(byte[] target, int factor, byte[] source) {
        for (int i = 0; i < target.length; i++) {
            target[i] = residue[target[i] + factor * source[i]];
        }
    }

    /** Rates a set of changes, and then those that add later changes whose ranks multiply to at most {@code reach}. */
    private void search(byte[] solved, double costOfChanges, List<Change> made, int next, int reach) {
        double cost = costOfChanges;
        for (int row = 0; row < solved.length; row++) {
            cost += costs[pivots[row] * base + solved[row]];
        }
        if (best.size() < wanted || cost < best.element().cost()) {
            best.add(new Candidate(cost, List.copyOf(made), solved));
            if (best.size() > wanted) {
                best.remove();
            }
        }
        for (int i = next; i < Math.min(reach, changes.size()); i++) {
            Change change = changes.get(i);
            if (!touches(made, change.digit())) {
                byte[] changed = solved.clone();
                addMultiple(changed, 1, change.effect());
                int at = change.digit() * base;
                double added = costs[at + change.value()] - costs[at + guess[change.digit()]];
                made.add(change);
                search(changed, costOfChanges + added, made, i + 1, reach / (i + 1));
                made.remove(made.size() - 1);
            }
        }
    }

    private static boolean touches(List<Change> made, int digit) {
        for (Change change : made) {
            if (change.digit() == digit) {
                return true;
            }
        }
        return false;
    }

    private byte[] codeword(Candidate candidate) {
        byte[] word = guess.clone();
        for (Change change : candidate.changes()) {
            word[change.digit()] = change.value();
        }
        for (int row = 0; row < pivots.length; row++) {
            word[pivots[row]] = candidate.solved()[row];
        }
        return word;
    }
}
