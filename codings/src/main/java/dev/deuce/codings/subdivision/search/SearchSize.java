package dev.deuce.codings.subdivision.search;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Estimates the pairs of labellings that {@link GraphBuilder} would try, in a fraction of its time. It samples the steps
 * from each level of situations to the next, and judges from the repeats how many situations it has missed. The samples are
 * seeded, so every machine declines the same searches.
 */
final class SearchSize {
    /** About a minute and a half. */
    static final double MOST_TRIES = 50e6;

    private static final int MOST_SAMPLES = 200_000;

    private final Table table;
    private final Labellings labellings;
    private final Random random = new Random(1);

    private SearchSize(Table table, int atoms) {
        this.table = table;
        labellings = new Labellings(table, atoms);
    }

    /** Returns the estimate, or some number above {@link #MOST_TRIES} once it is past that. */
    static double tries(Table table, Budget budget) {
        SearchSize size = new SearchSize(table, budget.atoms());
        Map<SearchState, Integer> level = Map.of(SearchState.root(budget), 1);
        double ofLevel = size.triesOfLevel(level);
        double tries = 0;
        for (int depth = 1; depth < budget.rounds() + budget.posts() && tries <= MOST_TRIES; depth++) {
            level = size.sampleChildren(
                    List.copyOf(level.keySet()), (int) Math.min(MOST_SAMPLES, 2 * ofLevel), depth == 1);
            ofLevel = size.triesOfLevel(level);
            tries += ofLevel;
        }
        return tries;
    }

    static DeclinedException tooLarge() {
        return new DeclinedException("the search is too large for this channel; give it fewer atoms, rounds or posts");
    }

    /** Returns how often each child was met. */
    private Map<SearchState, Integer> sampleChildren(List<SearchState> level, int samples, boolean root) {
        Map<SearchState, Integer> met = new LinkedHashMap<>();
        for (int sample = 0; sample < samples; sample++) {
            SearchState from = level.get(sample % level.size());
            boolean post = !root && (!from.allows(false) || (from.allows(true) && random.nextBoolean()));
            Table played = post ? Table.POST : table;
            Labelling a = any(labellings.of(Side.A, from, post, root));
            Labelling b = any(labellings.of(Side.B, from, post, root));
            if (played.allows(from.cells(), a, b)) {
                Views.Refined atA = from.a().after(played, Side.A, a, b);
                Views.Refined atB = from.b().after(played, Side.B, b, a);
                if ((atA.unsure() | atB.unsure()) != 0) {
                    for (SearchState child : from.after(post, atA.views(), atB.views())) {
                        if (!child.isLeaf()) {
                            met.merge(child, 1, Integer::sum);
                        }
                    }
                }
            }
        }
        return met;
    }

    /** Adds to those that were met the estimate of Chao (1984) for the rest. */
    private double triesOfLevel(Map<SearchState, Integer> met) {
        double seen = 0;
        double once = 0;
        double twice = 0;
        for (Map.Entry<SearchState, Integer> entry : met.entrySet()) {
            long tries = pairs(entry.getKey(), false) + pairs(entry.getKey(), true);
            seen += tries;
            once += entry.getValue() == 1 ? tries : 0;
            twice += entry.getValue() == 2 ? tries : 0;
        }
        return seen + (twice == 0 ? once : once * once / (2 * twice));
    }

    private long pairs(SearchState at, boolean post) {
        return at.allows(post)
                ? (long) labellings.of(Side.A, at, post, false).size()
                        * labellings.of(Side.B, at, post, false).size()
                : 0;
    }

    private Labelling any(List<Labelling> all) {
        return all.get(random.nextInt(all.size()));
    }
}
