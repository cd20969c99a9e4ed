package dev.deuce.core.limits.graph;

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
 * leads to. It uses the two passes of Kosaraju and Sharir (1981), without recursion, in time linear in the channel's tables.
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
        for (int root : latestFinishedFirst(channel.start())) {
            if (componentOf[root] == UNSEEN) {
                subgraphs.add(new Subgraph(channel, collect(root, sources), budget));
            }
        }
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

    private Deque<Integer> latestFinishedFirst(int start) {
        Deque<Integer> finished = new ArrayDeque<>();
        int[] tried = unseen(successors.length);
        tried[start] = 0;
        Deque<Integer> path = new ArrayDeque<>(List.of(start));
        while (!path.isEmpty()) {
            int state = path.element();
            if (tried[state] == successors[state].length) {
                finished.push(path.pop());
                continue;
            }
            int next = successors[state][tried[state]++];
            if (tried[next] == UNSEEN) {
                tried[next] = 0;
                path.push(next);
            }
        }
        return finished;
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
