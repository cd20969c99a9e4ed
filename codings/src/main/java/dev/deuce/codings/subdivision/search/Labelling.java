package dev.deuce.codings.subdivision.search;

import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A label for each atom of one side: a move in a round, or a bit in a post. */
public final class Labelling {
    private final int[] labels;
    // By label.
    private final int[] atoms;
    private final long[] cells;

    Labelling(Side side, int[] labels, int choices) {
        this.labels = labels;
        atoms = new int[choices];
        cells = new long[choices];
        for (int atom = 0; atom < labels.length; atom++) {
            atoms[labels[atom]] |= 1 << atom;
        }
        Arrays.setAll(cells, label -> Grid.band(side, atoms[label]));
    }

    /** Returns every way to label a set of a side's atoms. Those outside it get the label 0. */
    public static List<Labelling> all(Side side, int atomSet, int atomCount, int choices) {
        List<Labelling> all = new ArrayList<>();
        int[] labels = new int[atomCount];
        for (int atom = 0; atom < atomCount; ) {
            all.add(new Labelling(side, labels.clone(), choices));
            for (atom = 0; atom < atomCount && ((atomSet & (1 << atom)) == 0 || ++labels[atom] == choices); atom++) {
                labels[atom] = 0;
            }
        }
        return all;
    }

    public int choices() {
        return atoms.length;
    }

    int of(int atom) {
        return labels[atom];
    }

    /** Returns the label of the first atom of a set. */
    public int ofFirst(int atomSet) {
        return labels[Integer.numberOfTrailingZeros(atomSet)];
    }

    public int atomsWith(int label) {
        return atoms[label];
    }

    public long cellsWith(int label) {
        return cells[label];
    }

    public boolean ascends() {
        return IntStream.range(1, labels.length).allMatch(atom -> labels[atom - 1] <= labels[atom]);
    }

    @Override
    public String toString() {
        return Arrays.toString(labels);
    }
}
