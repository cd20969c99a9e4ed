package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Channel;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The tilted transition matrix: for each pair of states, the boosted probability of the outcomes between them,
 * averaged over observed rounds. Its Perron vector, found by power iteration in linear time a step,
 * gives a tilt's state weights.
 */
final class TiltMatrix {
    private static final int MAX_ITERATIONS = 500;
    private static final double TOLERANCE = 1e-6;
    // On a reducible chain the true vector has zeros, which would make possible outcomes impossible to draw.
    private static final double MIN_ENTRY = 1e-12;

    private final long[] visits;
    private final int[][] successors;
    private final double[][] sums;

    TiltMatrix(Channel channel) {
        int states = channel.states().size();
        visits = new long[states];
        successors = new int[states][];
        sums = new double[states][];
        Arrays.setAll(successors, channel::successors);
        Arrays.setAll(sums, state -> new double[successors[state].length]);
    }

    void visit(int state) {
        visits[state]++;
    }

    void add(int state, int next, double mass) {
        sums[state][Arrays.binarySearch(successors[state], next)] += mass;
    }

    /**
     * Returns the right Perron vector, scaled to a largest entry of 1 and floored. Each step takes the geometric mean
     * of the vector and its image, because plain power iteration oscillates on a periodic chain. States that were never
     * visited get the mean of the others.
     */
    double[] perronVector() {
        double[] vector = new double[visits.length];
        Arrays.fill(vector, 1);
        int[] seen = IntStream.range(0, visits.length)
                .filter(state -> visits[state] > 0)
                .toArray();
        double change = seen.length == 0 ? 0 : 1;
        for (int iteration = 0; iteration < MAX_ITERATIONS && change > TOLERANCE; iteration++) {
            double[] image = new double[seen.length];
            Arrays.setAll(image, i -> Math.sqrt(vector[seen[i]] * meanOfRow(seen[i], vector)));
            double largest = Arrays.stream(image).max().orElseThrow();
            double total = 0;
            change = 0;
            for (int i = 0; i < seen.length; i++) {
                image[i] = Math.max(MIN_ENTRY, image[i] / largest);
                change = Math.max(change, Math.abs(image[i] / vector[seen[i]] - 1));
                total += image[i];
            }
            Arrays.fill(vector, total / seen.length);
            for (int i = 0; i < seen.length; i++) {
                vector[seen[i]] = image[i];
            }
        }
        return vector;
    }

    private double meanOfRow(int state, double[] vector) {
        double sum = 0;
        for (int i = 0; i < sums[state].length; i++) {
            sum += sums[state][i] * vector[successors[state][i]];
        }
        return sum / (double) visits[state];
    }
}
