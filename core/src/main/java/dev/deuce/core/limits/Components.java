package dev.deuce.core.limits;

import dev.deuce.core.channel.Channel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The strongly connected components of the states that play can reach (Kosaraju's method, without recursion). */
final class Components {
    private static final int UNSEEN = -1;

    private final int[][] successors;
    private final int[] depth;
    private final int[] componentOf;
    private final List<Arena> arenas = new ArrayList<>();

    Components(Channel channel) {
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
                arenas.add(new Arena(channel, collect(root, sources)));
            }
        }
    }

    /** The components, each before those that it leads to. A component's states are in breadth-first order. */
    List<Arena> arenas() {
        return arenas;
    }

    /** The fewest rounds from the start to a component. */
    int depth(int component) {
        Arena arena = arenas.get(component);
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < arena.size(); i++) {
            least = Math.min(least, depth[arena.state(i)]);
        }
        return least;
    }

    /** The other components that one round can lead to. */
    Set<Integer> exits(int component) {
        Set<Integer> exits = new TreeSet<>();
        Arena arena = arenas.get(component);
        for (int i = 0; i < arena.size(); i++) {
            for (int next : successors[arena.state(i)]) {
                exits.add(componentOf[next]);
            }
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
        componentOf[root] = arenas.size();
        for (int i = 0; i < members.size(); i++) {
            for (int source : sources.get(members.get(i))) {
                if (componentOf[source] == UNSEEN) {
                    componentOf[source] = arenas.size();
                    members.add(source);
                }
            }
        }
        int[] states = new int[members.size()];
        for (int i = 0; i < states.length; i++) {
            states[i] = members.get(i);
        }
        return states;
    }

    private static int[] unseen(int size) {
        int[] marks = new int[size];
        Arrays.fill(marks, UNSEEN);
        return marks;
    }
}
