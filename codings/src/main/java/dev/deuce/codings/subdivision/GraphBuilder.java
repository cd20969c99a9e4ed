package dev.deuce.codings.subdivision;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lists every node that some tree within a budget can reach, with all its steps. The children of a step are the connected
 * components of "one side cannot tell these cells apart". That makes them common knowledge (Aumann, 1976), so both sides
 * always know the node. The time is that of trying every pair of labellings at every node.
 */
final class GraphBuilder {
    private static final long MOST_TRIES = 50_000_000;
    private static final int NO_WAY = -1;

    private record Situation(long cells, Views a, Views b, int rounds, int posts) {}

    /** What tells two steps apart for the search. */
    private record Effect(boolean post, long unsureOfA, long unsureOfB, List<Integer> children) {}

    private record Choice(Side side, int atomSet, int choices) {}

    private final Table table;
    private final int atoms;
    private final List<Node> nodes = new ArrayList<>();
    private final Map<Situation, Integer> numbers = new HashMap<>();
    private final Map<Choice, List<Labelling>> labellings = new HashMap<>();
    private long tries;

    private GraphBuilder(Table table, int atoms) {
        this.table = table;
        this.atoms = atoms;
    }

    /** Returns the nodes, each after its children and the root last. It needs a channel on which a side can be heard. */
    static List<Node> build(Table table, Budget budget) {
        GraphBuilder builder = new GraphBuilder(table, budget.atoms());
        int all = (1 << budget.atoms()) - 1;
        long square = Grid.rectangle(all, all);
        Situation root = new Situation(square, new Views(square), new Views(square), budget.rounds(), budget.posts());
        builder.add(square, builder.steps(root, false, true));
        return builder.nodes;
    }

    private int numberOf(Situation situation) {
        boolean leaf = situation.a().isSingle() && situation.b().isSingle();
        Situation key = leaf ? new Situation(situation.cells(), situation.a(), situation.b(), 0, 0) : situation;
        Integer number = numbers.get(key);
        if (number == null) {
            if (leaf) {
                nodes.add(new Node(key.cells(), List.of()));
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
        nodes.add(new Node(cells, steps));
        return nodes.size() - 1;
    }

    private List<Step> steps(Situation from, boolean post, boolean root) {
        List<Step> steps = new ArrayList<>();
        if ((post ? from.posts() : from.rounds()) == 0) {
            return steps;
        }
        Table played = post ? Table.POST : table;
        Set<Effect> seen = new HashSet<>();
        List<Labelling> ofB = labellings(Side.B, from, post, root);
        for (Labelling a : labellings(Side.A, from, post, root)) {
            tries += ofB.size();
            if (tries > MOST_TRIES) {
                throw new DeclinedException(
                        "the search is too large for this channel; give it fewer atoms, rounds or posts");
            }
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
    private @Nullable Step step(Situation from, boolean post, Labelling a, Labelling b) {
        Table played = post ? Table.POST : table;
        Views.Refined atA = from.a().after(played, Side.A, a, b);
        Views.Refined atB = from.b().after(played, Side.B, b, a);
        if ((atA.unsure() | atB.unsure()) == 0) {
            return null;
        }
        List<Integer> children = new ArrayList<>();
        for (long left = from.cells(); left != 0; ) {
            long component = Long.lowestOneBit(left);
            for (long before = 0; before != component; ) {
                before = component;
                component = atB.views().around(atA.views().around(component));
            }
            left &= ~component;
            int child = numberOf(new Situation(
                    component,
                    atA.views().within(component),
                    atB.views().within(component),
                    from.rounds() - (post ? 0 : 1),
                    from.posts() - (post ? 1 : 0)));
            if (child == NO_WAY) {
                return null;
            }
            children.add(child);
        }
        return new Step(post, a, b, post ? atB.unsure() : 0, post ? atA.unsure() : 0, children);
    }

    /** At the root the atoms are alike, so their order is free. In a post, so are the two bits. */
    private List<Labelling> labellings(Side side, Situation at, boolean post, boolean root) {
        int present = Grid.atoms(side, at.cells());
        Choice choice =
                post ? new Choice(side, present & (present - 1), 2) : new Choice(side, present, table.moves(side));
        List<Labelling> all =
                labellings.computeIfAbsent(choice, key -> Labelling.all(side, key.atomSet(), atoms, key.choices()));
        return root ? all.stream().filter(Labelling::ascends).toList() : all;
    }
}
