package dev.deuce.core.limits.worstcase;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.core.channel.Channel;

/**
 * Runs the recurrence of {@link ProductStep} round by round. Products are whole numbers, so small values are rounded
 * down, which tightens all later ones. It stops once the growth is steady, so its cost does not grow with the lengths.
 */
public final class ProductBound {
    private static final double WHOLE_BELOW_BITS = 36;
    // A multiple of all short periods.
    private static final int BLOCK = 60;
    private static final double SETTLED = 1e-10;
    private static final long MAX_WORK = 250_000_000;

    private final ProductStep step;
    private final int[] states;
    private final int start;
    private double[] logs;
    private boolean floored;

    /** Stands at 0 rounds; the states are those that play can reach. */
    public ProductBound(Channel channel, int[] states) {
        this.states = states;
        step = new ProductStep(channel);
        start = channel.start();
        logs = new double[channel.states().size()];
    }

    /** Adds a round, and returns log2 of the bound on the product at the start. */
    double advance() {
        boolean mayFloor = step.work() < MAX_WORK / 2;
        double[] next = new double[logs.length];
        for (int state : states) {
            next[state] = step.next(state, logs);
            if (mayFloor && next[state] < WHOLE_BELOW_BITS) {
                next[state] = log2(Math.floor(StrictMath.pow(2, next[state]) * (1 + 1e-12)));
                floored = true;
            }
        }
        logs = next;
        return logs[start];
    }

    /**
     * Returns a number of rounds below which so many bits cannot be resolved; some rate must be positive. The step is
     * monotone and scales, so once a block without rounding has raised no state by more than some amount, no later block
     * does. That allows a jump to the end when the growth has settled or the budget is spent.
     */
    public long leastRounds(long bits) {
        // Lets a product that is exactly a power of two count, whichever way its logarithm was rounded.
        double target = bits - 1e-12;
        double[] atStart = new double[BLOCK + 1];
        for (long rounds = 0; ; rounds += BLOCK) {
            double[] before = logs;
            floored = false;
            for (int i = 0; i <= BLOCK; i++) {
                atStart[i] = i == 0 ? logs[start] : advance();
                if (atStart[i] >= target) {
                    return rounds + i;
                }
            }
            double least = Double.POSITIVE_INFINITY;
            double most = 0;
            for (int state : states) {
                least = Math.min(least, logs[state] - before[state]);
                most = Math.max(most, logs[state] - before[state]);
            }
            if (!floored && (most - least <= SETTLED || step.work() > MAX_WORK)) {
                long first = Long.MAX_VALUE;
                for (int i = 1; i <= BLOCK; i++) {
                    long blocks = (long) Math.ceil((target - atStart[i]) / most * (1 - 1e-14));
                    first = Math.min(first, rounds + i + BLOCK * blocks);
                }
                return first;
            }
        }
    }
}
