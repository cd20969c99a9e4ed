package dev.deuce.codings.arithmetic;

import dev.deuce.codings.split.Amount;
import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Situation;
import dev.deuce.codings.tables.PricedPlan;
import dev.deuce.codings.tables.TabulatedRule;
import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.List;

/**
 * Chooses among optimal plans so that both sides finish together, whichever of them chance puts ahead.
 *
 * <p>Each {@link PricedPlan} gives a lower bound on the rounds for the bits that are left. The plan with the largest
 * bound is the one whose two rates are in the ratio of those bits. It is played for an eighth of those rounds, and then
 * the choice is made again, so {@code n} rounds need {@code O(log n)} choices.
 */
final class Steering implements TabulatedRule {
    // The rule's memory holds the chosen plan's index in its low bits, and the rounds to play it above them.
    private static final int INDEX_BITS = 8;
    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

    private final PricedPlan[] menu;
    private final Plan aloneA;
    private final Plan aloneB;

    /** The priced plans come by ascending weight. */
    Steering(List<PricedPlan> menu, Plan aloneA, Plan aloneB) {
        this.menu = upperEnvelope(menu).toArray(new PricedPlan[0]);
        this.aloneA = aloneA;
        this.aloneB = aloneB;
    }

    /**
     * Keeps the plans on the upper envelope of rounds against bits left. Along those, the bound for any amounts first
     * rises and then falls, so a climb finds the largest.
     */
    private static List<PricedPlan> upperEnvelope(List<PricedPlan> menu) {
        List<PricedPlan> hull = new ArrayList<>();
        for (PricedPlan priced : menu) {
            while (hull.size() >= 2
                    && !liesOutsideChord(hull.get(hull.size() - 2), hull.get(hull.size() - 1), priced)) {
                hull.remove(hull.size() - 1);
            }
            hull.add(priced);
        }
        return hull;
    }

    private static boolean liesOutsideChord(PricedPlan left, PricedPlan middle, PricedPlan right) {
        double outwardsB = (double) (right.priceA() - left.priceA());
        double outwardsA = (double) (left.priceB() - right.priceB());
        double height = outwardsA * (double) (middle.priceA() - left.priceA())
                + outwardsB * (double) (middle.priceB() - left.priceB());
        // Prices are rounded, so a distance of a few units counts as none.
        return height > 16 * (Math.abs(outwardsA) + Math.abs(outwardsB));
    }

    @Override
    public Plan plan(Situation now) {
        if (now.left(Side.A).finished() || now.left(Side.B).finished()) {
            return now.left(Side.B).finished() ? aloneA : aloneB;
        }
        return menu[(int) (decision(now) & INDEX_MASK)].plan();
    }

    @Override
    public long holdFor(Situation now) {
        return now.left(Side.A).finished() || now.left(Side.B).finished()
                ? Long.MAX_VALUE
                : decision(now) >>> INDEX_BITS;
    }

    @Override
    public long remember(Situation after, int moveA, int moveB) {
        return decide(after, (int) (after.memory() & INDEX_MASK));
    }

    Plan alone(Side side) {
        return side == Side.A ? aloneA : aloneB;
    }

    @Override
    public List<Plan> plans() {
        return List.of(aloneA, aloneB);
    }

    @Override
    public List<PricedPlan> pricedPlans() {
        return List.of(menu);
    }

    private long decision(Situation now) {
        return now.rounds() == 0 ? decide(now, menu.length / 2) : now.memory();
    }

    /** Returns the new memory. It climbs from the last choice, which is seldom more than a step from the best. */
    private long decide(Situation now, int from) {
        long bitsA = now.left(Side.A).log2();
        long bitsB = now.left(Side.B).log2();
        int index = from;
        long rounds = menu[index].rounds(bitsA, bitsB);
        while (index > 0 && menu[index - 1].rounds(bitsA, bitsB) > rounds) {
            rounds = menu[--index].rounds(bitsA, bitsB);
        }
        while (index + 1 < menu.length && menu[index + 1].rounds(bitsA, bitsB) >= rounds) {
            rounds = menu[++index].rounds(bitsA, bitsB);
        }
        return ((rounds / (8 * Amount.ONE_BIT)) << INDEX_BITS) | index;
    }
}
