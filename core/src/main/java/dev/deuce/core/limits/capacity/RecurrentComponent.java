package dev.deuce.core.limits.capacity;

import dev.deuce.core.limits.graph.Subgraph;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A strongly connected component in which play can stay for ever. It remembers what has been solved on it. */
public final class RecurrentComponent {
    private record Question(double weight, @Nullable SolvedPolicy start) {}

    private final Subgraph graph;
    private final Map<Question, SolvedPolicy> answers = new HashMap<>();

    public RecurrentComponent(Subgraph graph) {
        this.graph = graph;
    }

    public Subgraph graph() {
        return graph;
    }

    /** The answer depends on the two arguments alone, so remembering it changes no digit. */
    SolvedPolicy solve(double weight, @Nullable SolvedPolicy start) {
        return answers.computeIfAbsent(
                new Question(weight, start), question -> new PolicyIteration(graph, weight).from(start));
    }
}
