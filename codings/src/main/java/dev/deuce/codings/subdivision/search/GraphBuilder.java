package dev.deuce.codings.subdivision.search;

import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lists every node that some tree within a budget can reach, with all its steps. The time is that of trying every pair of
 * labellings at every node.
 */
final class GraphBuilder {
    private static final int NO_WAY = -1;

    /** About 1 GB, and every start of the search visits them all. Deep budgets keep most of what they try. */
    private static final int MOST_STEPS = 6_000_000;

    /** What tells two steps apart for the search. */
    private record Effect(boolean post, long unsureOfA, long unsureOfB, List<Integer> children) {}

    private final Table table;
    private final List<TreeNode> nodes = new ArrayList<>();
    private final Map<SearchState, Integer> numbers = new HashMap<>();
    private final Labellings labellings;
    private int stepsKept;

    private GraphBuilder(Table table, int atoms) {
        this.table = table;
        labellings = new Labellings(table, atoms);
    }

    /** Returns the nodes, each after its children and the root last. It needs a channel on which a side can be heard. */
    static List<TreeNode> build(Table table, Budget budget) {
        GraphBuilder builder = new GraphBuilder(table, budget.atoms());
        SearchState root = SearchState.root(budget);
        builder.add(root.cells(), builder.steps(root, false, true));
        return builder.nodes;
    }

    private int numberOf(SearchState situation) {
        boolean leaf = situation.isLeaf();
        SearchState key = leaf ? new SearchState(situation.cells(), situation.a(), situation.b(), 0, 0) : situation;
        Integer number = numbers.get(key);
        if (number == null) {
            if (leaf) {
                nodes.add(new TreeNode(key.cells(), List.of()));
                number = nodes.size() - 1;
            } else {
                List<Step> steps = steps(key, false, false);
                steps.addAll(steps(key, true, false));
                number = add(key.cells(), steps);
            }
            numbers.put(key, number);
        }
        return number;
    }

    private int add(long cells, List<Step> steps) {
        if (steps.isEmpty()) {
            return NO_WAY;
        }
        stepsKept += steps.size();
        if (stepsKept > MOST_STEPS) {
            throw SearchSize.tooLarge();
        }
        nodes.add(new TreeNode(cells, steps));
        return nodes.size() - 1;
    }

    private List<Step> steps(SearchState from, boolean post, boolean root) {
        List<Step> steps = new ArrayList<>();
        if (!from.allows(post)) {
            return steps;
        }
        Table played = post ? Table.POST : table;
        Set<Effect> seen = new HashSet<>();
        List<Labelling> ofB = labellings.of(Side.B, from, post, root);
        for (Labelling a : labellings.of(Side.A, from, post, root)) {
            for (Labelling b : ofB) {
                Step step = played.allows(from.cells(), a, b) ? step(from, post, a, b) : null;
                if (step != null && seen.add(new Effect(post, step.unsureOfA(), step.unsureOfB(), step.children()))) {
                    steps.add(step);
                }
            }
        }
        return steps;
    }

    /** Returns nothing if nobody learns anything, or if some child cannot be finished within the budget. */
    private @Nullable Step step(SearchState from, boolean post, Labelling a, Labelling b) {
        Table played = post ? Table.POST : table;
        Views.Refined atA = from.a().after(played, Side.A, a, b);
        Views.Refined atB = from.b().after(played, Side.B, b, a);
        if ((atA.unsure() | atB.unsure()) == 0) {
            return null;
        }
        List<Integer> children = new ArrayList<>();
        for (SearchState next : from.after(post, atA.views(), atB.views())) {
            int child = numberOf(next);
            if (child == NO_WAY) {
                return null;
            }
            children.add(child);
        }
        return new Step(post, a, b, post ? atB.unsure() : 0, post ? atA.unsure() : 0, children);
    }
}
