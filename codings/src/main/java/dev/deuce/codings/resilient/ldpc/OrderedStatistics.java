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
    private static final int REACH = 3;

    private final SparseMatrix matrix;
    private final int base;
    private final int wanted;

    /** For each digit and value, the logarithm of the odds against it beside the likeliest value. */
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

    /** Another value for a digit: what it loses in score and adds in cost, and what it adds to the solved digits. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Change(int digit, byte value, double doubt, double cost, byte[] effect) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Candidate(double cost, List<Change> changes, byte[] solved) {}

    private OrderedStatistics(SparseMatrix matrix, float[] priors, int wanted) {
        this.matrix = matrix;
        this.wanted = wanted;
        base = matrix.base;
        costs = new double[priors.length];
        for (int from = 0; from < priors.length; from += base) {
            double largest = 0;
            for (int i = from; i < from + base; i++) {
                largest = Math.max(largest, priors[i]);
            }
            for (int i = from; i < from + base; i++) {
                costs[i] = Math.log(largest / priors[i]);
            }
        }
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
        decoder.offer(solved, new byte[solved.length], 0, List.of());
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
                    double cost = costs[digit * base + value] - costs[digit * base + guess[digit]];
                    changes.add(new Change(digit, value, doubt, cost, effect));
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

    /** Tries to add each later change to a set, and then more, while their ranks multiply to at most {@code reach}. */
    private void search(byte[] solved, double cost, List<Change> made, int next, int reach) {
        for (int i = next; i < Math.min(reach - 1, changes.size()); i++) {
            Change change = changes.get(i);
            if (touches(made, change.digit())) {
                continue;
            }
            made.add(change);
            offer(solved, change.effect(), cost + change.cost(), made);
            // Ranks start at 2, or the first change would double the sets for free.
            int left = reach / (i + 2);
            if (left > i + 2) {
                search(sum(solved, change.effect()), cost + change.cost(), made, i + 1, left);
            }
            made.remove(made.size() - 1);
        }
    }

    /** Keeps a codeword if it is among the best. The last pivots are the most reliable, and rule most out at once. */
    private void offer(byte[] solved, byte[] effect, double costOfChanges, List<Change> made) {
        double limit =
                best.size() < wanted ? Double.POSITIVE_INFINITY : best.element().cost();
        double cost = costOfChanges;
        for (int row = solved.length - 1; row >= 0 && cost < limit; row--) {
            cost += costs[pivots[row] * base + residue[solved[row] + effect[row]]];
        }
        if (cost < limit) {
            best.add(new Candidate(cost, List.copyOf(made), sum(solved, effect)));
            if (best.size() > wanted) {
                best.remove();
            }
        }
    }

    private byte[] sum(byte[] a, byte[] b) {
        byte[] sum = a.clone();
        addMultiple(sum, 1, b);
        return sum;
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
