package dev.deuce.core.limits;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleFunction;

/** Traces the border of a capacity region by looking beyond each chord, so that points gather where it bends. */
final class Border {
    private static final int MAX_PROBES = 40;
    private static final double TOLERANCE = 2e-4;

    private Border() {}

    /** The points, from B's end to A's, given the best rates for any weight of A. */
    static List<Rates> trace(DoubleFunction<Rates> best) {
        List<Rates> points = new ArrayList<>(List.of(best.apply(0), best.apply(0.5), best.apply(1)));
        double gap = TOLERANCE * points.get(1).weighted(0.5);
        Deque<List<Rates>> chords = new ArrayDeque<>();
        chords.add(List.of(points.get(0), points.get(1)));
        chords.add(List.of(points.get(1), points.get(2)));
        for (int probes = 0; probes < MAX_PROBES && !chords.isEmpty(); probes++) {
            List<Rates> chord = chords.remove();
            double weight = normal(chord.get(0), chord.get(1));
            Rates beyond = best.apply(weight);
            if (beyond.weighted(weight) > chord.get(0).weighted(weight) + gap) {
                points.add(beyond);
                chords.add(List.of(chord.get(0), beyond));
                chords.add(List.of(beyond, chord.get(1)));
            }
        }
        return points.stream()
                .distinct()
                .sorted(Comparator.comparingDouble(rates -> rates.a() - rates.b()))
                .toList();
    }

    /** The weight of A under which two points of the border are worth the same. */
    static double normal(Rates forB, Rates forA) {
        double gainOfA = Math.max(0, forA.a() - forB.a());
        double gainOfB = Math.max(0, forB.b() - forA.b());
        return gainOfA + gainOfB > 0 ? gainOfB / (gainOfA + gainOfB) : 0.5;
    }
}
