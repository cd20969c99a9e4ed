package dev.deuce.core.limits;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.capacity.Certificate;
import dev.deuce.core.limits.capacity.Decomposition;
import dev.deuce.core.limits.capacity.Derivation;
import dev.deuce.core.limits.capacity.RegionTracer;
import dev.deuce.core.limits.capacity.Solution;
import dev.deuce.core.limits.worstcase.ExactOptimum;
import dev.deuce.core.limits.worstcase.ProductBound;
import dev.deuce.core.limits.worstcase.ProductStep;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/**
 * What no coding can beat on a channel. An answer does not depend on what was asked before. It keeps what
 * it has solved, so it is not safe to share between threads.
 *
 * <pre>{@code
 * double bound = Limits.of(Channels.rps()).meanRounds(new Lengths(5000, 5000));
 * }</pre>
 */
public final class Limits {
    /** The most moves a side for which {@link #worstCaseRounds} has an answer. */
    public static final int WORST_CASE_MOVES = ProductStep.MAX_MOVES;

    private final Channel channel;
    private final Decomposition parts;
    private final Map<Map<Integer, Solution>, Certificate> certificates = new HashMap<>();

    private Limits(Channel channel) {
        this.channel = channel;
        parts = Decomposition.of(channel);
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
        Certificate even = certificate(new Derivation(), 0.5);
        return new Capacity(2 * even.achieved(), 2 * even.gain());
    }

    /**
     * Returns achievable points on the border of the capacity region, from B sending alone to A sending alone.
     */
    public List<Rates> region() {
        Derivation derivation = new Derivation();
        return RegionTracer.trace(weight -> Collections.max(
                        solutions(derivation, weight).values(), Comparator.comparingDouble(Solution::gain)))
                .stream()
                .map(point -> new Rates(point.rate(Side.A), point.rate(Side.B)))
                .distinct()
                .sorted(Comparator.comparingDouble(rates -> rates.a() - rates.b()))
                .toList();
    }

    /**
     * Tells whether the lines between the points of the {@link #region} are known to be achievable. They are if play always
     * ends up in the same strongly connected set of states, where two policies can take turns.
     *
     * @since 0.2
     */
    public boolean regionIsConvex() {
        return parts.recurrent().size() == 1;
    }

    /**
     * Returns a lower bound on the mean rounds of every correct protocol, for uniform and independent messages. It rests
     * on verified upper bounds only, so it holds even where the capacity is not {@linkplain Capacity#certified
     * certified}; it is then less tight.
     *
     * @throws DeclinedException if a side with bits to send has rate zero
     */
    public double meanRounds(Lengths lengths) {
        Derivation derivation = new Derivation();
        Route route = new RouteSearch(parts, derivation, lengths).best();
        // The route's weight is best for long messages; for short ones the head start can favour another.
        return DoubleStream.of(route.weight(), 0.5, 0, 1)
                .map(weight -> certificate(derivation, weight).meanRounds(lengths))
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
        long byProduct = new ProductBound(channel, parts.components().whole().states()).leastRounds(lengths.total());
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
        return new ExactOptimum(channel, parts.components().whole()).messages(rounds);
    }

    /**
     * Returns the best way found to send messages of two lengths.
     *
     * @throws DeclinedException if a side with bits to send has rate zero
     */
    public Route route(Lengths lengths) {
        return new RouteSearch(parts, new Derivation(), lengths).best();
    }

    private Map<Integer, Solution> solutions(Derivation derivation, double weight) {
        Map<Integer, Solution> solutions = new TreeMap<>();
        parts.recurrent().forEach((number, component) -> solutions.put(number, derivation.solve(component, weight)));
        return solutions;
    }

    private Certificate certificate(Derivation derivation, double weight) {
        return certificates.computeIfAbsent(
                solutions(derivation, weight), solved -> Certificate.of(parts.components(), weight, solved));
    }
}
