package dev.deuce.core.limits.capacity;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.limits.graph.Components;
import dev.deuce.core.limits.graph.WorkBudget;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * A channel cut into the parts that are solved separately.
 *
 * @param recurrent the components in which play can stay, by their numbers in {@code components}
 */
public record Decomposition(
        Channel channel, WorkBudget budget, Components components, Map<Integer, RecurrentComponent> recurrent) {
    public static Decomposition of(Channel channel, WorkBudget budget) {
        Components components = new Components(channel, budget);
        Map<Integer, RecurrentComponent> recurrent = new TreeMap<>();
        for (int number = 0; number < components.count(); number++) {
            if (components.get(number).hasCycle()) {
                recurrent.put(number, new RecurrentComponent(components.get(number)));
            }
        }
        return new Decomposition(channel, budget, components, Collections.unmodifiableMap(recurrent));
    }

    /** Returns the best strategies found for a weight in each recurrent component, by its number. */
    public Map<Integer, SolvedPolicy> solve(Derivation derivation, double weight) {
        Map<Integer, SolvedPolicy> solutions = new TreeMap<>();
        recurrent.forEach((number, component) -> solutions.put(number, derivation.solve(component, weight)));
        return solutions;
    }
}
