package dev.deuce.codings.resilient.ldpc;

import java.util.Arrays;

/**
 * The sum-product algorithm over GF(p) (Davey and MacKay, 1998), on a layered schedule: the checks take turns, and each
 * sees what those before it concluded. A check convolves its digits' distributions forwards and backwards. An iteration
 * costs O(p^2) for each entry of the matrix.
 */
final class BeliefPropagation {
    /** Added to each message, so that no check is ever certain and a message can be divided out again. */
    private static final double DOUBT = 1e-7;

    private final SparseMatrix checks;
    private final int base;
    private final byte[] sums;

    /** For each digit and value, a weight in proportion to its probability. */
    private final double[] beliefs;

    /** For each entry and value of its term, what the check last told the digit. */
    private final float[] messages;

    // For each term of the current check: its distribution, and that of the sum that it and the later terms must have.
    private final double[] terms;
    private final double[] remainders;

    private final byte[] word;

    /**
     * Starts a search for digits that give each check its sum.
     *
     * @param checks a column for each check, and a row for each digit
     * @param priors the probabilities of each digit's values
     */
    BeliefPropagation(SparseMatrix checks, byte[] sums, float[] priors) {
        this.checks = checks;
        this.sums = sums;
        base = checks.base;
        beliefs = new double[priors.length];
        for (int i = 0; i < priors.length; i++) {
            beliefs[i] = priors[i];
        }
        messages = new float[checks.row.length * base];
        Arrays.fill(messages, 1);
        int widest = 0;
        for (int check = 0; check < checks.columns; check++) {
            widest = Math.max(widest, checks.start[check + 1] - checks.start[check]);
        }
        terms = new double[widest * base];
        remainders = new double[(widest + 1) * base];
        word = new byte[checks.rows];
    }

    /** Iterates until the likeliest digits satisfy every check, and tells whether they did in time. */
    boolean run(int iterations) {
        for (int iteration = 0; iteration < iterations; iteration++) {
            for (int check = 0; check < checks.columns; check++) {
                switch (base) {
                    case 2 -> updateBinary(check);
                    case 3 -> updateTernary(check);
                    default -> update(check);
                }
            }
            decide();
            if (satisfied()) {
                return true;
            }
        }
        return false;
    }

    /** Returns the likeliest value of each digit after the last iteration. */
    byte[] word() {
        return word;
    }

    /** Returns how many checks the likeliest digits break. */
    int unsatisfied() {
        int count = 0;
        for (int check = 0; check < checks.columns; check++) {
            count += checks.dot(check, word) == sums[check] ? 0 : 1;
        }
        return count;
    }

    /** Returns a value's weight. Divided by its prior, it is what the checks say of it. */
    double belief(int index) {
        return beliefs[index];
    }

    /** Multiplies the prior of a value. */
    void reweigh(int index, double factor) {
        beliefs[index] *= factor;
    }

    /** Adds log2 of each value's weight, to within 0.1, to an array laid out like the priors. */
    void addLogBeliefs(float[] totals) {
        for (int i = 0; i < totals.length; i++) {
            // The bits of a double are its exponent, and then a fraction that is near the logarithm of the rest.
            totals[i] += (float) (Double.doubleToRawLongBits(beliefs[i]) - Double.doubleToRawLongBits(1)) * 0x1p-52f;
        }
    }

    private void decide() {
        for (int digit = 0; digit < word.length; digit++) {
            int best = 0;
            double largest = beliefs[digit * base];
            for (int value = 1; value < base; value++) {
                double belief = beliefs[digit * base + value];
                best = belief > largest ? value : best;
                largest = Math.max(largest, belief);
            }
            word[digit] = (byte) best;
        }
    }

    private boolean satisfied() {
        for (int check = 0; check < checks.columns; check++) {
            if (checks.dot(check, word) != sums[check]) {
                return false;
            }
        }
        return true;
    }

    private void update(int check) {
        int first = checks.start[check];
        int width = checks.start[check + 1] - first;
        for (int value = 0; value < base; value++) {
            remainders[value] = value == sums[check] ? 1 : 0;
        }
        for (int i = 0; i < width; i++) {
            loadTerm(first + i, i * base);
            subtract(remainders, i * base, terms, i * base, remainders, (i + 1) * base);
        }
        // The distribution of the sum of the later terms, and room for the next one.
        double[] later = new double[base];
        double[] scratch = new double[base];
        later[0] = 1;
        for (int i = width - 1; i >= 0; i--) {
            subtract(remainders, i * base, later, 0, scratch, 0);
            storeTerm(first + i, i * base, scratch);
            add(later, i * base, scratch);
            double[] spare = later;
            later = scratch;
            scratch = spare;
        }
    }

    /** Finds the distribution of an entry times its digit, leaving out what the entry's own check has said. */
    private void loadTerm(int entry, int at) {
        int digit = checks.row[entry] * base;
        double total = 0;
        for (int value = 0, term = 0; value < base; value++, term = wrap(term + checks.value[entry])) {
            terms[at + term] = beliefs[digit + value] / messages[entry * base + term];
            total += terms[at + term];
        }
        double scale = 1 / total;
        for (int term = 0; term < base; term++) {
            terms[at + term] *= scale;
        }
    }

    private void storeTerm(int entry, int at, double[] message) {
        int digit = checks.row[entry] * base;
        for (int value = 0, term = 0; value < base; value++, term = wrap(term + checks.value[entry])) {
            messages[entry * base + term] = (float) (message[term] + DOUBT);
            beliefs[digit + value] = terms[at + term] * messages[entry * base + term];
        }
    }

    /** Finds the distribution of {@code x - y}. */
    private void subtract(double[] x, int atX, double[] y, int atY, double[] result, int at) {
        for (int difference = 0; difference < base; difference++) {
            double total = 0;
            for (int value = 0; value < base; value++) {
                total += x[atX + wrap(difference + value)] * y[atY + value];
            }
            result[at + difference] = total;
        }
    }

    /** Finds the distribution of {@code x} plus a term. */
    private void add(double[] x, int atTerm, double[] result) {
        for (int sum = 0; sum < base; sum++) {
            double total = 0;
            for (int value = 0; value < base; value++) {
                total += x[wrap(sum + base - value)] * terms[atTerm + value];
            }
            result[sum] = total;
        }
    }

    private int wrap(int value) {
        return value < base ? value : value - base;
    }

    /** Does what {@link #update} does on the biases P(0) - P(1), which multiply when bits are added. */
    private void updateBinary(int check) {
        int first = checks.start[check];
        int end = checks.start[check + 1];
        double remainder = 1 - 2 * sums[check];
        for (int entry = first, at = 0; entry < end; entry++, at += 2) {
            int digit = 2 * checks.row[entry];
            double t0 = beliefs[digit] * messages[2 * entry + 1];
            double t1 = beliefs[digit + 1] * messages[2 * entry];
            double scale = 1 / (t0 + t1);
            terms[at] = t0 * scale;
            terms[at + 1] = t1 * scale;
            remainders[at] = remainder;
            remainder *= (t0 - t1) * scale;
        }
        double later = 1;
        for (int entry = end - 1, at = 2 * (entry - first); entry >= first; entry--, at -= 2) {
            int digit = 2 * checks.row[entry];
            double bias = remainders[at] * later;
            messages[2 * entry] = (float) (1 + bias + DOUBT);
            messages[2 * entry + 1] = (float) (1 - bias + DOUBT);
            beliefs[digit] = terms[at] * messages[2 * entry];
            beliefs[digit + 1] = terms[at + 1] * messages[2 * entry + 1];
            later *= terms[at] - terms[at + 1];
        }
    }

    /** Does what {@link #update} does, several times as fast, by keeping the three values in registers. */
    private void updateTernary(int check) {
        int first = checks.start[check];
        int end = checks.start[check + 1];
        double r0 = sums[check] == 0 ? 1 : 0;
        double r1 = sums[check] == 1 ? 1 : 0;
        double r2 = sums[check] == 2 ? 1 : 0;
        for (int entry = first, at = 0; entry < end; entry++, at += 3) {
            int digit = 3 * checks.row[entry];
            int factor = checks.value[entry];
            double m0 = messages[3 * entry];
            double m1 = messages[3 * entry + 1];
            double m2 = messages[3 * entry + 2];
            // Multiplying by the other two messages is dividing by this one, up to scale.
            double t0 = beliefs[digit] * m1 * m2;
            double t1 = beliefs[digit + factor] * m0 * m2;
            double t2 = beliefs[digit + 3 - factor] * m0 * m1;
            double scale = 1 / (t0 + t1 + t2);
            t0 *= scale;
            t1 *= scale;
            t2 *= scale;
            terms[at] = t0;
            terms[at + 1] = t1;
            terms[at + 2] = t2;
            remainders[at] = r0;
            remainders[at + 1] = r1;
            remainders[at + 2] = r2;
            double next0 = r0 * t0 + r1 * t1 + r2 * t2;
            double next1 = r1 * t0 + r2 * t1 + r0 * t2;
            r2 = r2 * t0 + r0 * t1 + r1 * t2;
            r1 = next1;
            r0 = next0;
        }
        double s0 = 1;
        double s1 = 0;
        double s2 = 0;
        for (int entry = end - 1, at = 3 * (entry - first); entry >= first; entry--, at -= 3) {
            int digit = 3 * checks.row[entry];
            int factor = checks.value[entry];
            float m0 = (float) (remainders[at] * s0 + remainders[at + 1] * s1 + remainders[at + 2] * s2 + DOUBT);
            float m1 = (float) (remainders[at + 1] * s0 + remainders[at + 2] * s1 + remainders[at] * s2 + DOUBT);
            float m2 = (float) (remainders[at + 2] * s0 + remainders[at] * s1 + remainders[at + 1] * s2 + DOUBT);
            messages[3 * entry] = m0;
            messages[3 * entry + 1] = m1;
            messages[3 * entry + 2] = m2;
            double t0 = terms[at];
            double t1 = terms[at + 1];
            double t2 = terms[at + 2];
            beliefs[digit] = t0 * m0;
            beliefs[digit + factor] = t1 * m1;
            beliefs[digit + 3 - factor] = t2 * m2;
            double next0 = s0 * t0 + s2 * t1 + s1 * t2;
            double next1 = s1 * t0 + s0 * t1 + s2 * t2;
            s2 = s2 * t0 + s1 * t1 + s0 * t2;
            s1 = next1;
            s0 = next0;
        }
    }
}
