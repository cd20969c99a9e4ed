package dev.deuce.core.limits.solver;

import dev.deuce.core.channel.Capacity;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Rates;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.internal.transcript.UnheardSide;
import dev.deuce.core.limits.capacity.RatePair;
import dev.deuce.core.limits.hidden.InnerBound;
import dev.deuce.core.limits.hidden.OuterBound;
import dev.deuce.core.limits.hidden.Signals;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;

/**
 * The bounds on a channel that {@linkplain Channel#hidesMoves hides moves}, whose capacity is in general unknown. The outer
 * bound is the lesser of Shannon's, which ignores the states, and the {@link PublicLimits} of the channel with its moves
 * revealed. The inner one is known only for a channel with one state, and is reached with a chance of error that vanishes,
 * not with none. Rates are in bits a round. It is immutable.
 */
public final class ShannonBounds implements Bounds {
    private static final int WEIGHT_STEPS = 22;
    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    private final Channel channel;
    private final Signals signals;
    private final RevealedBound revealed;

    private ShannonBounds(Channel channel) {
        this.channel = channel;
        signals = new Signals(channel);
        revealed = new RevealedBound(channel);
    }

    /** Returns the bounds of a channel. */
    public static ShannonBounds of(Channel channel) {
        return new ShannonBounds(channel);
    }

    /** Returns the inner and the outer bound on the sum of both rates. The inner one is 0 on a channel with several states. */
    @Override
    public Capacity capacity() {
        return new Capacity(
                hasInnerBound() ? 2 * inner(0.5).weighted(0.5) : 0, Math.min(2 * outer(0.5), revealed.sumCapacity()));
    }

    /** Returns points of the inner region's border, from B sending alone to A sending alone; none if there are several states. */
    @Override
    public List<Rates> region() {
        return hasInnerBound() ? undominated(PublicLimits.border(this::inner)) : List.of();
    }

    /** Returns points of the outer region's border, in the same order. The lines between them may lie 0.02% inside it. */
    public List<Rates> outerRegion() {
        return undominated(revealed.cut(
                PublicLimits.border(weight -> OuterBound.of(signals, weight).point())));
    }

    /** Returns the rate of each side while it alone sends; nothing if there are several states. */
    public Optional<Rates> alone() {
        return hasInnerBound()
                ? Optional.of(new Rates(signals.alone(Side.A), signals.alone(Side.B)))
                : Optional.empty();
    }

    /**
     * Returns a lower bound on the mean rounds of every correct protocol, for uniform and independent messages.
     *
     * @throws DeclinedException if a side with bits to send cannot be heard
     */
    @Override
    public double meanRounds(Lengths lengths) {
        return Math.max(rounds(lengths, this::outer), revealed.meanRounds(lengths));
    }

    /**
     * Returns the rounds that two lengths take at the outer bound on the rates. On a channel with states, {@link
     * #meanRounds} can be a few rounds less, since a match may end in any state.
     *
     * @throws DeclinedException if a side with bits to send cannot be heard
     */
    public double roundsAtOuterBound(Lengths lengths) {
        return Math.max(rounds(lengths, this::outer), revealed.longRunRounds(lengths));
    }

    /**
     * Returns the rounds that two lengths take at the inner bound; nothing if there are several states. It is no bound on a
     * protocol: some are faster.
     *
     * @throws DeclinedException if a side with bits to send cannot be heard
     */
    public OptionalDouble roundsAtInnerBound(Lengths lengths) {
        if (!hasInnerBound()) {
            return OptionalDouble.empty();
        }
        // The iteration is slow to improve a rate of little weight, so the point for equal weights is tried too.
        RatePair even = inner(0.5);
        return OptionalDouble.of(
                rounds(lengths, weight -> Math.max(inner(weight).weighted(weight), even.weighted(weight))));
    }

    /** Takes the best weight by golden section, which works because a linear function over a convex one has one peak. */
    private double rounds(Lengths lengths, DoubleUnaryOperator gain) {
        for (Side side : Side.values()) {
            if (lengths.sentBy(side) > 0 && signals.alone(side) == 0) {
                throw UnheardSide.declined(side);
            }
        }
        DoubleUnaryOperator rounds = weight -> {
            double bits = weight * lengths.a() + (1 - weight) * lengths.b();
            return bits == 0 ? 0 : bits / gain.applyAsDouble(weight);
        };
        double best = Math.max(rounds.applyAsDouble(0.5), Math.max(rounds.applyAsDouble(0), rounds.applyAsDouble(1)));
        double far = 0;
        double near = 1;
        double middle = GOLDEN;
        double atMiddle = rounds.applyAsDouble(middle);
        for (int step = 0; step < WEIGHT_STEPS; step++) {
            double tried = far + GOLDEN * (middle - far);
            double atTried = rounds.applyAsDouble(tried);
            if (atTried > atMiddle) {
                near = middle;
                middle = tried;
                atMiddle = atTried;
            } else {
                far = near;
                near = tried;
            }
        }
        return Math.max(best, atMiddle);
    }

    private double outer(double weight) {
        return OuterBound.of(signals, weight).bound();
    }

    private boolean hasInnerBound() {
        return channel.states().size() == 1;
    }

    /** The iteration only creeps towards one side sending alone, so those two points are tried as they are. */
    private RatePair inner(double weight) {
        RatePair best = InnerBound.of(channel, signals, weight);
        for (Side sender : Side.values()) {
            double rate = signals.alone(sender);
            RatePair alone = side -> side == sender ? rate : 0;
            best = alone.weighted(weight) > best.weighted(weight) ? alone : best;
        }
        return best;
    }

    /** Where a side's rate has no weight, any rate of it is as good as another, so a point may lie inside the region. */
    private static List<Rates> undominated(List<Rates> points) {
        return points.stream()
                .filter(point -> points.stream().noneMatch(other -> dominates(other, point)))
                .distinct()
                .toList();
    }

    private static boolean dominates(Rates better, Rates worse) {
        return Math.min(better.a() - worse.a(), better.b() - worse.b()) > -Capacity.CERTIFIED_GAP
                && better.weighted(0.5) - worse.weighted(0.5) > Capacity.CERTIFIED_GAP;
    }
}
