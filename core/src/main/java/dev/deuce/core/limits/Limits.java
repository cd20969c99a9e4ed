package dev.deuce.core.limits;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.DoubleStream;

/**
 * What no coding can beat on a channel. It keeps what it has solved, so it is not safe to share between threads.
 *
 * <pre>{@code
 * double bound = Limits.of(Channels.rps()).meanRounds(new Lengths(5000, 5000));
 * }</pre>
 */
public final class Limits {
    /** The most moves a side for which {@link #worstCaseRounds} has an answer. */
    public static final int WORST_CASE_MOVES = ProductStep.MAX_MOVES;

    private final Channel channel;
    private final Router router;
    private final Map<Double, Certificate> certificates = new HashMap<>();

    private Limits(Channel channel) {
        this.channel = channel;
        router = new Router(channel);
    }

    /**
     * Returns the limits of a channel.
     *
     * @throws DeclinedException if a state has too many ways to split
     */
    public static Limits of(Channel channel) {
        return new Limits(channel);
    }

    /** Returns the sum capacity. */
    public Capacity capacity() {
        Certificate even = certificate(0.5);
        return new Capacity(2 * even.achieved(), 2 * even.gain());
    }

    /**
     * Returns achievable points on the border of the capacity region, from B sending alone to A sending alone. On a
     * strongly connected channel the lines between them are achievable too.
     */
    public List<Rates> region() {
        return Border.trace(this::best);
    }

    /**
     * Returns a lower bound on the mean rounds of every correct protocol, for uniform and independent messages. It rests
     * on verified upper bounds only, so it holds even where the capacity is not {@linkplain Capacity#certified
     * certified}; it is then less tight.
     *
     * @throws DeclinedException if a side with bits to send has rate zero
     */
    public double meanRounds(Lengths lengths) {
        // The route's weight is best for long messages; for short ones the head start can favour another.
        return DoubleStream.of(route(lengths).weight(), 0.5, 0, 1)
                .map(weight -> certificate(weight).meanRounds(lengths))
                .max()
                .orElseThrow();
    }

    /**
     * Returns a number of rounds that every correct protocol needs on some input, or nothing if a side has more than
     * {@link #WORST_CASE_MOVES} moves.
     *
     * @throws DeclinedException if a side with bits to send has rate zero
     */
    public OptionalLong worstCaseRounds(Lengths lengths) {
        long byMean = (long) Math.ceil(meanRounds(lengths));
        if (!ProductStep.exact(channel)) {
            return OptionalLong.empty();
        }
        long byProduct = new ProductBound(channel, router.whole().states()).leastRounds(lengths.total());
        return OptionalLong.of(Math.max(byProduct, byMean));
    }

    /**
     * Returns, for 1 to {@code rounds} rounds, the exact number of messages each way that the best of all protocols
     * exchanges. A side with a single move is not asked to send.
     *
     * @throws IllegalArgumentException if that would take more than some seconds, naming the most rounds that work
     */
    public List<BigInteger> exactMessages(int rounds) {
        if (rounds < 1) {
            throw new IllegalArgumentException("the exact optimum needs at least 1 round, not " + rounds);
        }
        return new ExactOptimum(channel, router.whole()).messages(rounds);
    }

    /**
     * Returns the best way found to send messages of two lengths.
     *
     * @throws DeclinedException if a side with bits to send has rate zero
     */
    public Route route(Lengths lengths) {
        return router.best(lengths);
    }

    private Rates best(double weight) {
        return router.grounds().values().stream()
                .map(ground -> ground.solver.solve(weight))
                .max(Comparator.comparingDouble(solution -> solution.gain))
                .orElseThrow()
                .rates;
    }

    private Certificate certificate(double weight) {
        return certificates.computeIfAbsent(weight, w -> Certificate.of(router, w));
    }
}
