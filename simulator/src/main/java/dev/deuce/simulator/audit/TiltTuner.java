package dev.deuce.simulator.audit;

import dev.deuce.simulator.audit.Tilt.Exponents;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds a tilt for each likely way to exceed the target. The best tilt puts the mean at the target, and slows the two
 * sides in the proportion in which they decide the rounds. The search alternates between those two conditions, as the
 * Hasofer-Lind iteration does for a design point, at the cost of one {@link TiltPilot} a step.
 *
 * <p>A match may be late because both sides are slow or because either is, and a tilt for one of these ways never
 * draws the others. So the search starts from each of them.
 */
final class TiltTuner {
    private static final List<Exponents> STARTS =
            List.of(new Exponents(0.5, 0.5), new Exponents(1, 0), new Exponents(0, 1));
    private static final int MAX_STEPS = 12;
    // In standard deviations.
    private static final double CONVERGED = 0.4;
    private static final double SAME_TILT = 1;
    // A way that is e^10 times rarer than another is not worth samples.
    private static final double NEGLIGIBLE = 10;

    private final TiltSampler sampler;
    private final long target;
    private final List<TiltPilot> found = new ArrayList<>();

    private TiltTuner(TiltSampler toTarget) {
        target = toTarget.rounds();
        // Pilots play on past the target, to show by how much they miss it.
        sampler = new TiltSampler(toTarget.channel(), toTarget.protocol(), 2 * target + 16, toTarget.seed());
    }

    /** Returns the tilts to mix, or none if no pilot exceeded the sampler's rounds. */
    static List<Tilt> tune(TiltSampler sampler) {
        return new TiltTuner(sampler).tune();
    }

    private List<Tilt> tune() {
        TiltPilot plain = new TiltPilot(sampler, Exponents.NONE, target);
        for (Exponents start : STARTS) {
            search(plain, start).ifPresent(found::add);
        }
        double likeliest =
                found.stream().mapToDouble(TiltPilot::logChance).max().orElse(0);
        return found.stream()
                .filter(pilot -> pilot.logChance() >= likeliest - NEGLIGIBLE)
                .map(pilot -> pilot.tilt)
                .toList();
    }

    /** Keeps to its direction until the target is in sight. Returns nothing if it leads to a known tilt. */
    private Optional<TiltPilot> search(TiltPilot plain, Exponents start) {
        Optional<TiltPilot> lastHit = Optional.empty();
        Exponents direction = start;
        Exponents next = plain.step(direction);
        for (int step = 0; step < MAX_STEPS; step++) {
            TiltPilot pilot = new TiltPilot(sampler, next, target);
            if (pilot.hit) {
                lastHit = Optional.of(pilot);
                direction = pilot.direction(direction);
            }
            next = pilot.step(direction);
            if (isKnown(next)) {
                return Optional.empty();
            }
            if (next.equals(pilot.tilt.exponents()) || (pilot.hit && pilot.isNear(next, CONVERGED))) {
                break;
            }
        }
        return lastHit;
    }

    private boolean isKnown(Exponents exponents) {
        return found.stream().anyMatch(known -> known.isNear(exponents, SAME_TILT));
    }
}
