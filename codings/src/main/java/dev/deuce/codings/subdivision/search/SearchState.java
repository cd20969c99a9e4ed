package dev.deuce.codings.subdivision.search;

import java.util.ArrayList;
import java.util.List;

/** A node as the search meets it: its cells, what each side knows of them, and the rounds and posts that are left. */
record SearchState(long cells, Views a, Views b, int rounds, int posts) {
    static SearchState root(Budget budget) {
        int all = (1 << budget.atoms()) - 1;
        long square = Grid.rectangle(all, all);
        return new SearchState(square, new Views(square), new Views(square), budget.rounds(), budget.posts());
    }

    boolean isLeaf() {
        return a.isSingle() && b.isSingle();
    }

    boolean allows(boolean post) {
        return (post ? posts : rounds) > 0;
    }

    /**
     * Returns the children of a step, which are the connected components of "one side cannot tell these cells apart". That
     * makes them common knowledge (Aumann, 1976), so both sides always know the node.
     */
    List<SearchState> after(boolean post, Views atA, Views atB) {
        List<SearchState> children = new ArrayList<>();
        for (long left = cells; left != 0; ) {
            long component = Long.lowestOneBit(left);
            for (long before = 0; before != component; ) {
                before = component;
                component = atB.around(atA.around(component));
            }
            left &= ~component;
            children.add(new SearchState(
                    component,
                    atA.within(component),
                    atB.within(component),
                    rounds - (post ? 0 : 1),
                    posts - (post ? 1 : 0)));
        }
        return children;
    }
}
