package dev.deuce.core.limits.solver;

import dev.deuce.core.channel.Capacity;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Rates;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.capacity.Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/**
 * The limits of a channel once its moves are revealed. They bound the channel that hides them too, since a side that sees
 * both moves can work out what it would have heard. Where the solver gives up, the answers bound nothing.
 */
final class RevealedBound {
    private final Channel revealed;

    RevealedBound(Channel channel) {
        List<String> states = channel.states();
        List<String> movesA = channel.moves(Side.A);
        List<String> movesB = channel.moves(Side.B);
        ChannelBuilder builder = Channel.builder(channel.name(), movesA, movesB, states);
        for (int state = 0; state < states.size(); state++) {
            for (int a = 0; a < movesA.size(); a++) {
                for (int b = 0; b < movesB.size(); b++) {
                    int next = channel.next(state, a, b);
                    if (next != Channel.FORBIDDEN) {
                        builder.allow(states.get(state), movesA.get(a), movesB.get(b), states.get(next));
                    }
                }
            }
        }
        revealed = builder.start(states.get(channel.start())).build();
    }

    double sumCapacity() {
        return ask(limits -> limits.capacity().upperBound()).orElse(Double.POSITIVE_INFINITY);
    }

    double meanRounds(Lengths lengths) {
        for (Side side : Side.values()) {
            if (lengths.sentBy(side) > 0 && !ask(limits -> limits.carries(side)).orElse(true)) {
                throw RouteSearch.rateZero(revealed, side);
            }
        }
        return ask(limits -> limits.meanRounds(lengths)).orElse(0.0);
    }

    /** Leaves out the few bits that the end of a match can add. */
    double longRunRounds(Lengths lengths) {
        return ask(limits -> DoubleStream.of(limits.route(lengths).weight(), 0.5, 0, 1)
                        .map(weight -> Certificate.weightedBits(weight, lengths) / limits.gain(weight))
                        .max()
                        .orElseThrow())
                .orElse(0.0);
    }

    /** Cuts a convex region, given by its border from B's end to A's, along lines that touch the revealed one. */
    List<Rates> cut(List<Rates> border) {
        return ask(limits -> {
                    List<Rates> corners = new ArrayList<>(border);
                    corners.add(0, new Rates(0, border.get(0).b()));
                    corners.add(new Rates(border.get(border.size() - 1).a(), 0));
                    corners.add(new Rates(0, 0));
                    for (double weight : normals(limits.region())) {
                        corners = below(corners, weight, limits.gain(weight));
                    }
                    return corners;
                })
                .orElse(border);
    }

    private static List<Double> normals(List<Rates> border) {
        List<Double> weights = new ArrayList<>(List.of(0.0, 0.5, 1.0));
        for (int i = 1; i < border.size(); i++) {
            double gainOfA = border.get(i).a() - border.get(i - 1).a();
            double gainOfB = border.get(i - 1).b() - border.get(i).b();
            if (gainOfA > 0 && gainOfB > 0) {
                weights.add(gainOfB / (gainOfA + gainOfB));
            }
        }
        return weights;
    }

    /** Returns the part of a polygon in which the weighted sum of the rates is at most the gain. */
    private static List<Rates> below(List<Rates> corners, double weight, double gain) {
        if (corners.stream().allMatch(corner -> corner.weighted(weight) <= gain + Capacity.CERTIFIED_GAP)) {
            return corners;
        }
        List<Rates> kept = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Rates from = corners.get(i);
            Rates to = corners.get((i + 1) % corners.size());
            double before = from.weighted(weight) - gain;
            double after = to.weighted(weight) - gain;
            if (before <= 0) {
                kept.add(from);
            }
            if (before * after < 0) {
                double share = before / (before - after);
                kept.add(new Rates(from.a() + share * (to.a() - from.a()), from.b() + share * (to.b() - from.b())));
            }
        }
        return kept;
    }

    private <T> Optional<T> ask(Function<PublicLimits, T> question) {
        try {
            return Optional.of(question.apply(PublicLimits.within(revealed, PublicLimits.DEFAULT_BUDGET)));
        } catch (DeclinedException unsolved) {
            return Optional.empty();
        }
    }
}
