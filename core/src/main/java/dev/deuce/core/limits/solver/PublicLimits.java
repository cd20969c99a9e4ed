package dev.deuce.core.limits.solver;

import dev.deuce.core.channel.Capacity;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Rates;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.internal.transcript.PublicMoves;
import dev.deuce.core.limits.capacity.Certificate;
import dev.deuce.core.limits.capacity.CrossingBound;
import dev.deuce.core.limits.capacity.Decomposition;
import dev.deuce.core.limits.capacity.Derivation;
import dev.deuce.core.limits.capacity.PotentialSearch;
import dev.deuce.core.limits.capacity.RatePair;
import dev.deuce.core.limits.capacity.RegionTracer;
import dev.deuce.core.limits.capacity.SolvedPolicy;
import dev.deuce.core.limits.graph.WorkBudget;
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
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;

/**
 * The limits of a channel with public moves. It keeps what it has solved, but no answer depends on what was asked before.
 */
public final class PublicLimits implements Bounds {
    /** The most moves a side for which {@link #worstCaseRounds} has an answer. */
    public static final int WORST_CASE_MOVES = ProductStep.MAX_MOVES;

    /** The budget for a limit that is only shown beside other results, in billions of steps. That is about ten seconds. */
    public static final double DEFAULT_BUDGET = 10;

    /** A bound that loses fewer rounds to the potential of the start is not worth refining. */
    private static final double NEGLIGIBLE_ROUNDS = 10;

    private final Channel channel;
    private final Decomposition parts;
    private final Map<Map<Integer, SolvedPolicy>, Certificate> certificates = new HashMap<>();

    private PublicLimits(Channel channel, double billions) {
        PublicMoves.require(channel, "this bound");
        this.channel = channel;
        parts = Decomposition.of(channel, new WorkBudget(channel, billions));
    }

    /**
     * Returns the limits of a channel.
     *
     * @throws DeclinedException if a state has too many ways to split, or the channel hides moves; see
     *     {@link ShannonBounds} for those
     */
    public static PublicLimits of(Channel channel) {
        return new PublicLimits(channel, Double.POSITIVE_INFINITY);
    }

    /**
     * Returns limits that give up when the solver has taken so many billion steps, for all their answers together. A
     * billion take about a second, and every machine gives up at the same point. Built-in channels have no budget.
     *
     * @throws DeclinedException from here or from any method, once the budget is spent or cannot be enough
     */
    public static PublicLimits within(Channel channel, double billions) {
        return new PublicLimits(channel, Channels.isBuiltIn(channel) ? Double.POSITIVE_INFINITY : billions);
    }

    /** Returns the sum capacity. */
    @Override
    public Capacity capacity() {
        Map<Integer, SolvedPolicy> even = parts.solve(new Derivation(), 0.5);
        return new Capacity(
                2 * search(0.5, even).achieved(), 2 * certificate(0.5, even).gain());
    }

    /** Returns achievable points on the border of the capacity region, from B sending alone to A sending alone. */
    @Override
    public List<Rates> region() {
        Derivation derivation = new Derivation();
        return border(weight -> Collections.max(
                parts.solve(derivation, weight).values(), Comparator.comparingDouble(SolvedPolicy::gain)));
    }

    static List<Rates> border(DoubleFunction<RatePair> best) {
        return RegionTracer.trace(best).stream()
                .map(point -> new Rates(point.rate(Side.A), point.rate(Side.B)))
                .distinct()
                .sorted(Comparator.comparingDouble(rates -> rates.a() - rates.b()))
                .toList();
    }

    /**
     * Tells whether the lines between the points of the {@link #region} are known to be achievable. They are if play always
     * ends up in the same strongly connected set of states, where two policies can take turns.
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
    @Override
    public double meanRounds(Lengths lengths) {
        Derivation derivation = new Derivation();
        Route route = new RouteSearch(parts, derivation, lengths).best();
        // The route's weight is best for long messages; for short ones the head start can favour another.
        double bound = DoubleStream.of(route.weight(), 0.5, 0, 1)
                .map(weight ->
                        certificate(weight, parts.solve(derivation, weight)).meanRounds(lengths))
                .max()
                .orElseThrow();
        Map<Integer, SolvedPolicy> solutions = parts.solve(derivation, route.weight());
        try {
            if (certificate(route.weight(), solutions).headStartRounds() > NEGLIGIBLE_ROUNDS) {
                double bits = Certificate.weightedBits(route.weight(), lengths);
                bound = Math.max(
                        bound,
                        search(route.weight(), solutions)
                                .bestFor(bits, route.rounds())
                                .meanRounds(lengths));
            }
            for (Side side : Side.values()) {
                bound = Math.max(
                        bound, new CrossingBound(parts, side).meanRounds(lengths, route.weight(), route.rounds()));
            }
        } catch (DeclinedException budgetSpent) {
            // The bound so far holds; it is only less tight.
        }
        return bound;
    }

    /**
     * Returns a number of rounds that every correct protocol needs on some input, or nothing if a side has more than
     * {@link #WORST_CASE_MOVES} moves.
     *
     * @throws DeclinedException if a side with bits to send has rate zero
     */
    @Override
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

    /** Returns what {@code weight * R_A + (1 - weight) * R_B} cannot exceed in the long run. */
    double gain(double weight) {
        return certificate(weight, parts.solve(new Derivation(), weight)).gain();
    }

    boolean carries(Side side) {
        return parts.recurrent().values().stream()
                .anyMatch(component -> component.graph().carries(side));
    }

    private PotentialSearch search(double weight, Map<Integer, SolvedPolicy> solutions) {
        return new PotentialSearch(parts.components(), weight, solutions, state -> 0);
    }

    private Certificate certificate(double weight, Map<Integer, SolvedPolicy> solutions) {
        return certificates.computeIfAbsent(
                solutions, solved -> search(weight, solved).exact());
    }
}
