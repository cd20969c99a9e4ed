package dev.deuce.codings.subdivision.search;

import dev.deuce.core.channel.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The labellings that a search tries in each situation. Each list is made once. */
final class Labellings {
    private record Choice(Side side, int atomSet, int choices, boolean root) {}

    private final Table table;
    private final int atoms;
    private final Map<Choice, List<Labelling>> lists = new HashMap<>();

    Labellings(Table table, int atoms) {
        this.table = table;
        this.atoms = atoms;
    }

    /** At the root the atoms are alike, so their order is free. In a post, so are the two bits. */
    List<Labelling> of(Side side, SearchState at, boolean post, boolean root) {
        int present = Grid.atoms(side, at.cells());
        Choice choice = post
                ? new Choice(side, present & (present - 1), 2, root)
                : new Choice(side, present, table.moves(side), root);
        return lists.computeIfAbsent(
                choice,
                key -> Labelling.all(side, key.atomSet(), atoms, key.choices()).stream()
                        .filter(labelling -> !root || labelling.ascends())
                        .toList());
    }
}
