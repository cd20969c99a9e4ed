package dev.deuce.codings.arithmetic;

import dev.deuce.codings.split.Amount;
import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Situation;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.List;

/**
 * Chooses among optimal plans so that both sides finish together, whoever chance puts ahead.
 *
 * <p>The plan for weight {@code w} shows that {@code a} and {@code b} bits take at least
 * {@code (w a + (1 - w) b) / C(w)} rounds. The plan for which that is largest is the one whose rates fit what is left.
 * It is held for an eighth of those rounds.
 */
final class Steering implements SplitRule {
    /** The unit of prices. A channel has at most 2^12 states, so a bit costs at most about 2^12 rounds. */
    static final long ONE_ROUND = 1L << 32;

    private static final int INDEX_BITS = 8;
    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

    /** A plan, and the rounds at which it prices one bit of each side. */
    record Course(Plan plan, long priceA, long priceB) {
        /** In units of 2^-16 round, for amounts in units of 2^-16 bit; each factor is shifted to 62 bits at most. */
        long rounds(long bitsA, long bitsB) {
            return Math.multiplyHigh(priceA << 16, bitsA << 16) + Math.multiplyHigh(priceB << 16, bitsB << 16);
        }
    }

    private final Course[] courses;
    private final Plan aloneA;
    private final Plan aloneB;

    /** The courses come by ascending weight. */
    Steering(List<Course> courses, Plan aloneA, Plan aloneB) {
        this.courses = hull(courses).toArray(new Course[0]);
        this.aloneA = aloneA;
        this.aloneB = aloneB;
    }

    /** Drops the courses that are never the dearest. Along the rest, any amounts cost first more and then less. */
    private static List<Course> hull(List<Course> courses) {
        List<Course> hull = new ArrayList<>();
        for (Course course : courses) {
            while (hull.size() >= 2 && !bulges(hull.get(hull.size() - 2), hull.get(hull.size() - 1), course)) {
                hull.remove(hull.size() - 1);
            }
            hull.add(course);
        }
        return hull;
    }

    private static boolean bulges(Course left, Course middle, Course right) {
        double outwardsB = (double) (right.priceA() - left.priceA());
        double outwardsA = (double) (left.priceB() - right.priceB());
        double height = outwardsA * (double) (middle.priceA() - left.priceA())
                + outwardsB * (double) (middle.priceB() - left.priceB());
        // Prices are rounded, so a bulge of a few units is none.
        return height > 16 * (Math.abs(outwardsA) + Math.abs(outwardsB));
    }

    @Override
    public Plan plan(Situation now) {
        if (now.left(Side.A).finished() || now.left(Side.B).finished()) {
            return now.left(Side.B).finished() ? aloneA : aloneB;
        }
        return courses[(int) (decision(now) & INDEX_MASK)].plan();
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

    private long decision(Situation now) {
        return now.rounds() == 0 ? decide(now, courses.length / 2) : now.memory();
    }

    /** Climbs from the last course, which is seldom more than a step away, and packs the hold with the new index. */
    private long decide(Situation now, int from) {
        long bitsA = now.left(Side.A).log2();
        long bitsB = now.left(Side.B).log2();
        int index = from;
        long rounds = courses[index].rounds(bitsA, bitsB);
        while (index > 0 && courses[index - 1].rounds(bitsA, bitsB) > rounds) {
            rounds = courses[--index].rounds(bitsA, bitsB);
        }
        while (index + 1 < courses.length && courses[index + 1].rounds(bitsA, bitsB) >= rounds) {
            rounds = courses[++index].rounds(bitsA, bitsB);
        }
        return ((rounds / (8 * Amount.ONE_BIT)) << INDEX_BITS) | index;
    }
}
