package dev.deuce.codings.arithmetic;

import dev.deuce.codings.split.Amount;
import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.solver.Policy;
import dev.deuce.core.limits.solver.PublicLimits;
import dev.deuce.core.limits.solver.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Chooses how to play a route on which both sides send in the same part of the channel. {@link Steering} changes plans
 * some dozens of times, which is best where that is cheap. The other candidates are {@link Schedule}s, led by either side:
 * the route's two legs in turn, or one side after the other. A {@link PilotRun} of each decides.
 */
final class RuleChoice {
    /** Longer matches are tried on shortened messages, and the rest is added at the long-run rates. */
    private static final double MOST_PILOT_ROUNDS = 16_384;

    /** A rule for any lengths in the given ratio, and its rounds for the given lengths at the long-run rates. */
    private record Candidate(String name, Function<Lengths, SplitRule> rule, double rounds) {}

    private final Channel channel;
    private final Lengths lengths;
    private final Route route;
    private final Steering steering;
    // The route's own policy for B is reached from that for A, and among equally fast ones may prefer a farther one.
    private final Policy freshB;

    RuleChoice(Channel channel, Lengths lengths, PublicLimits limits, Steering steering) {
        this.channel = channel;
        this.lengths = lengths;
        route = limits.route(lengths);
        freshB = limits.route(new Lengths(0, lengths.b())).alone(Side.B).orElseThrow();
        this.steering = steering;
    }

    NamedRule best() {
        Candidate best = new Candidate(Arithmetic.NAME, any -> steering, roundsOfLegs());
        PilotRun bestRun = pilot(best);
        List<Candidate> others = new ArrayList<>(List.of(legs(Side.A), legs(Side.B)));
        for (Side leader : Side.values()) {
            others.add(inTurn(leader, "", steering.alone(Side.B)));
            if (IntStream.range(0, channel.states().size())
                    .allMatch(state -> freshB.staysIn(state)
                            == route.legs().get(0).policy().staysIn(state))) {
                others.add(inTurn(leader, ", with B solved afresh", Arithmetic.plan(channel, freshB)));
            }
        }
        for (Candidate other : others) {
            PilotRun run = pilot(other);
            if (run.beats(bestRun)) {
                best = other;
                bestRun = run;
            }
        }
        return new NamedRule(best.name(), best.rule().apply(lengths));
    }

    private PilotRun pilot(Candidate candidate) {
        double part = Math.min(1, MOST_PILOT_ROUNDS / route.rounds());
        Lengths shorter = new Lengths((int) Math.ceil(part * lengths.a()), (int) Math.ceil(part * lengths.b()));
        NamedRule rule = new NamedRule(candidate.name(), candidate.rule().apply(shorter));
        return new PilotRun(rule.prepare(channel, shorter), shorter, (1 - part) * candidate.rounds());
    }

    /** The leg that favours the leader comes first, and lasts until the leader has left what the other leg sends. */
    private Candidate legs(Side leader) {
        Route.Leg first = route.legs().get(leader == Side.A ? 0 : 1);
        Route.Leg second = route.legs().get(leader == Side.A ? 1 : 0);
        double partLeft = sent(second, leader) / (sent(first, leader) + sent(second, leader));
        Plan firstPlan = Arithmetic.plan(channel, first.policy());
        Plan secondPlan = Arithmetic.plan(channel, second.policy());
        return new Candidate(
                Arithmetic.NAME + ", two legs led by " + leader,
                sizes -> new Schedule(
                        leader,
                        firstPlan,
                        (long) (partLeft * sizes.sentBy(leader) * Amount.ONE_BIT),
                        secondPlan,
                        steering.alone(Side.A),
                        steering.alone(Side.B)),
                roundsOfLegs());
    }

    private Candidate inTurn(Side leader, String variant, Plan aloneB) {
        Plan aloneA = steering.alone(Side.A);
        Plan first = leader == Side.A ? aloneA : aloneB;
        return new Candidate(
                Arithmetic.NAME + ", in turn led by " + leader + variant,
                any -> new Schedule(leader, first, 0, first, aloneA, aloneB),
                roundsAlone(Side.A) + roundsAlone(Side.B));
    }

    private double roundsOfLegs() {
        Route.Leg first = route.legs().get(0);
        Route.Leg second = route.legs().get(1);
        return lengths.a() / (sent(first, Side.A) + sent(second, Side.A));
    }

    private double roundsAlone(Side side) {
        Policy alone = route.alone(side).orElseThrow();
        return lengths.sentBy(side) / alone.rates().of(side);
    }

    /** The bits that a side sends in a leg, for each round of the whole match. */
    private static double sent(Route.Leg leg, Side side) {
        return leg.share() * leg.policy().rates().of(side);
    }
}
