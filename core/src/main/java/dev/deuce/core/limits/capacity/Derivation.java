package dev.deuce.core.limits.capacity;

import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The calls into the solver that lead to one result. Each weight starts from the nearest one that was solved before, which
 * is fast, but lets the order of the calls decide the last digits and so the moves of a coding. Every result therefore
 * has a derivation of its own, and none depends on what else was asked.
 */
public final class Derivation {
    private final Map<RecurrentComponent, List<SolvedPolicy>> solved = new HashMap<>();

    /** Returns a derivation that continues from here without changing this one. */
    public Derivation fork() {
        Derivation fork = new Derivation();
        solved.forEach((component, solutions) -> fork.solved.put(component, new ArrayList<>(solutions)));
        return fork;
    }

    /** Returns the best strategies found for a weight of A's rate. */
    public SolvedPolicy solve(RecurrentComponent component, double weight) {
        List<SolvedPolicy> earlier = solved.computeIfAbsent(component, first -> new ArrayList<>());
        SolvedPolicy nearest = earlier.stream()
                .min(Comparator.comparingDouble(solution -> Math.abs(solution.weight() - weight)))
                .orElse(null);
        if (nearest != null && nearest.weight() == weight) {
            return nearest;
        }
        SolvedPolicy solution = component.solve(weight, nearest);
        earlier.add(solution);
        return solution;
    }

    /** Returns the best strategies found for a side whose peer has nothing to send. */
    public SolvedPolicy alone(RecurrentComponent component, Side side) {
        return solve(component, side == Side.A ? 1 : 0);
    }
}
