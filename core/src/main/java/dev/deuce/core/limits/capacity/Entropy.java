package dev.deuce.core.limits.capacity;

import static dev.deuce.core.internal.Logarithms.LN_2;
import static dev.deuce.core.internal.Logarithms.log2;

import java.util.Arrays;

/** Entropy and its conjugate, in bits. All goes through {@link StrictMath}, since both sides must derive one rule. */
public final class Entropy {

    private Entropy() {}

    static double of(double[] distribution) {
        double entropy = 0;
        for (double probability : distribution) {
            entropy -= probability > 0 && probability < 1 ? probability * log2(probability) : 0;
        }
        return entropy;
    }

    /**
     * Maximises {@code weight * H(p) + p . scores}: writes the best {@code p}, a softmax, and returns the maximum. With
     * weight 0 the first best move takes all.
     */
    static double softmax(double[] scores, double weight, double[] best) {
        int top = 0;
        for (int i = 1; i < scores.length; i++) {
            top = scores[i] > scores[top] ? i : top;
        }
        double sum = 0;
        for (int i = 0; i < scores.length; i++) {
            best[i] = i == top ? 1 : weight == 0 ? 0 : StrictMath.exp((scores[i] - scores[top]) * LN_2 / weight);
            sum += best[i];
        }
        for (int i = 0; i < scores.length; i++) {
            best[i] /= sum;
        }
        return sum == 1 ? scores[top] : scores[top] + weight * log2(sum);
    }

    static double[] uniform(int size) {
        double[] distribution = new double[size];
        Arrays.fill(distribution, 1.0 / size);
        return distribution;
    }

    static double[] certain(int size, int outcome) {
        double[] distribution = new double[size];
        distribution[outcome] = 1;
        return distribution;
    }
}
