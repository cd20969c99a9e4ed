package dev.deuce.core.limits.capacity;

import dev.deuce.core.channel.Side;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleFunction;

/**
 * Traces the border of a capacity region by the chord rule of the sandwich algorithm (Rote, 1992): solve for the weight
 * that is normal to the chord between two known points, and split the chord if the result lies beyond it. Points gather
 * where the border bends. It solves at most 43 weights.
 */
public final class RegionTracer {
    private static final int MAX_PROBES = 40;
    private static final double TOLERANCE = 2e-4;

    private record Chord(RatePair forB, RatePair forA) {}

    private RegionTracer() {}

    /** Returns points of the border in no order, given the best solution for any weight of A. */
    public static List<RatePair> trace(DoubleFunction<RatePair> best) {
        List<RatePair> points = new ArrayList<>(List.of(best.apply(0), best.apply(0.5), best.apply(1)));
        double gap = TOLERANCE * points.get(1).weighted(0.5);
        Deque<Chord> chords = new ArrayDeque<>(
                List.of(new Chord(points.get(0), points.get(1)), new Chord(points.get(1), points.get(2))));
        for (int probes = 0; probes < MAX_PROBES && !chords.isEmpty(); probes++) {
            Chord chord = chords.remove();
            double weight = normal(chord.forB(), chord.forA());
            RatePair beyond = best.apply(weight);
            if (beyond.weighted(weight) > chord.forB().weighted(weight) + gap) {
                points.add(beyond);
                chords.add(new Chord(chord.forB(), beyond));
                chords.add(new Chord(beyond, chord.forA()));
            }
        }
        return points;
    }

    /** The weight of A under which two points of the border are worth the same. */
    static double normal(RatePair forB, RatePair forA) {
        double gainOfA = Math.max(0, forA.rate(Side.A) - forB.rate(Side.A));
        double gainOfB = Math.max(0, forB.rate(Side.B) - forA.rate(Side.B));
        return gainOfA + gainOfB > 0 ? gainOfB / (gainOfA + gainOfB) : 0.5;
    }
}
