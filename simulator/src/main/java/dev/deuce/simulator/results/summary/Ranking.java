package dev.deuce.simulator.results.summary;

import dev.deuce.simulator.experiment.Statistics;
import dev.deuce.simulator.experiment.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.inference.GTest;

/**
 * The order of the codings of one setting. Fewer rounds are better, but a coding never stands above one that fails less
 * often, unless chance explains the difference.
 *
 * @param noisy whether there is noise. Without it a correct coding never fails, so chance explains no failure
 */
public record Ranking(List<Tally> tallies, boolean noisy) {
    private static final double SIGNIFICANCE = 0.05;

    /** Returns the indices of the tallies, best first. "Chance explains it" is not transitive, so no sort can do this. */
    public List<Integer> order() {
        List<Integer> left = new ArrayList<>(IntStream.range(0, tallies.size())
                .boxed()
                .sorted(Comparator.comparingDouble(index -> meanRounds(tallies.get(index))))
                .toList());
        List<Integer> order = new ArrayList<>();
        while (!left.isEmpty()) {
            Integer best = left.stream()
                    .filter(one -> left.stream().noneMatch(other -> failsMore(tallies.get(one), tallies.get(other))))
                    .findFirst()
                    .orElseThrow();
            left.remove(best);
            order.add(best);
        }
        return order;
    }

    /** Tells whether some other coding fails less often than this one, by more than chance explains. */
    public boolean failsMore(int index) {
        return tallies.stream().anyMatch(other -> failsMore(tallies.get(index), other));
    }

    private boolean failsMore(Tally one, Tally other) {
        if ((double) one.failures() * (double) other.trials() <= (double) other.failures() * (double) one.trials()) {
            return false;
        }
        return (!noisy && other.failures() == 0)
                || new GTest().gTestDataSetsComparison(outcomes(one), outcomes(other), SIGNIFICANCE);
    }

    private static long[] outcomes(Tally tally) {
        return new long[] {tally.failures(), tally.trials() - tally.failures()};
    }

    private static double meanRounds(Tally tally) {
        return tally.statistics().map(Statistics::mean).orElse(Double.POSITIVE_INFINITY);
    }
}
