package dev.deuce.codings.subdivision.search;

import static dev.deuce.core.internal.Logarithms.log2;
import static dev.deuce.core.internal.transcript.Sides.index;

import dev.deuce.core.channel.Side;

/** The chances of sets of atoms and of cells, when each side draws one atom by its weight. */
public final class Measure {

    // By side and set of atoms.
    private final double[][] chances;
    private final double[][] bits;
    private final int atoms;

    /** Takes positive weights by side and atom. */
    public Measure(double[][] weights) {
        atoms = weights[0].length;
        chances = new double[2][1 << atoms];
        bits = new double[2][1 << atoms];
        for (int side = 0; side < 2; side++) {
            double total = 0;
            for (double weight : weights[side]) {
                total += weight;
            }
            for (int set = 1; set < 1 << atoms; set++) {
                chances[side][set] =
                        chances[side][set & (set - 1)] + weights[side][Integer.numberOfTrailingZeros(set)] / total;
            }
        }
    }

    public double of(Side side, int atomSet) {
        return chances[index(side)][atomSet];
    }

    public double of(long cells) {
        double chance = 0;
        for (int row = 0; row < atoms; row++) {
            chance += chances[0][1 << row] * chances[1][Grid.row(cells, row)];
        }
        return chance;
    }

    /** Returns the information in learning that a side's atom is one of a set. */
    public double bits(Side side, int atomSet) {
        double[] known = bits[index(side)];
        if (known[atomSet] == 0 && atomSet != known.length - 1) {
            known[atomSet] = -log2(of(side, atomSet));
        }
        return known[atomSet];
    }
}
