package dev.deuce.core.limits.graph;

import dev.deuce.core.automaton.StrongComponents;
import dev.deuce.core.channel.Channel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The strongly connected components of the states that play can reach, numbered so that each comes before those that it
 * leads to. Released moves depend on this order, and on that of the states in each.
 */
public final class Components {
    private static final int UNSEEN = -1;

    private final Channel channel;
    private final WorkBudget budget;
    private final int[][] successors;
    private final int[] depth;
    private final int[] componentOf;
    private final List<Subgraph> subgraphs = new ArrayList<>();
    private @Nullable Subgraph whole;

    public Components(Channel channel, WorkBudget budget) {
        this.budget = budget;
        this.channel = channel;
        int states = channel.states().size();
        successors = new int[states][];
        List<List<Integer>> sources = new ArrayList<>();
        for (int state = 0; state < states; state++) {
            sources.add(new ArrayList<>());
        }
        depth = unseen(states);
        depth[channel.start()] = 0;
        List<Integer> reached = new ArrayList<>(List.of(channel.start()));
        for (int i = 0; i < reached.size(); i++) {
            int state = reached.get(i);
            successors[state] = channel.successors(state);
            for (int next : successors[state]) {
                sources.get(next).add(state);
                if (depth[next] == UNSEEN) {
                    depth[next] = depth[state] + 1;
                    reached.add(next);
                }
            }
        }
        componentOf = unseen(states);
        Deque<Integer> roots = new ArrayDeque<>();
        StrongComponents.search(
                states,
                channel.start(),
                state -> successors[state].length,
                (state, i) -> successors[state][i],
                members -> roots.push(members[0]));
        roots.forEach(root -> subgraphs.add(new Subgraph(channel, collect(root, sources), budget)));
    }

    public int count() {
        return subgraphs.size();
    }

    /** One component, with its states in breadth-first order. */
    public Subgraph get(int component) {
        return subgraphs.get(component);
    }

    /** All reachable states, component by component; the first is the start. */
    public Subgraph whole() {
        if (whole == null) {
            whole = new Subgraph(
                    channel,
                    subgraphs.stream()
                            .flatMapToInt(part -> Arrays.stream(part.states()))
                            .toArray(),
                    budget);
        }
        return whole;
    }

    /** The number of the component that holds a reachable state. */
    public int componentOf(int state) {
        return componentOf[state];
    }

    /** The fewest rounds from the start to a state, or -1 if play never reaches it. */
    public int depthOfState(int state) {
        return depth[state];
    }

    /** The fewest rounds from the start to a component. */
    public int depth(int component) {
        return Arrays.stream(get(component).states())
                .map(state -> depth[state])
                .min()
                .orElseThrow();
    }

    /** The other components that one round can lead to. */
    public Set<Integer> exits(int component) {
        Set<Integer> exits = new TreeSet<>();
        for (int state : get(component).states()) {
            Arrays.stream(successors[state]).forEach(next -> exits.add(componentOf[next]));
        }
        exits.remove(component);
        return exits;
    }

    private int[] collect(int root, List<List<Integer>> sources) {
        List<Integer> members = new ArrayList<>(List.of(root));
        componentOf[root] = subgraphs.size();
        for (int i = 0; i < members.size(); i++) {
            for (int source : sources.get(members.get(i))) {
                if (componentOf[source] == UNSEEN) {
                    componentOf[source] = subgraphs.size();
                    members.add(source);
                }
            }
        }
        return members.stream().mapToInt(Integer::intValue).toArray();
    }

    private static int[] unseen(int size) {
        int[] marks = new int[size];
        Arrays.fill(marks, UNSEEN);
        return marks;
    }
}
