package dev.deuce.codings.subdivision;

import static dev.deuce.core.internal.Sides.index;

import dev.deuce.core.channel.Side;

/** The chances of sets of atoms and of cells, when each side draws one atom by its weight. */
final class Measure {
    private static final double LN_2 = StrictMath.log(2);

    // By side and set of atoms.
    private final double[][] chances;
    private final double[][] bits;
    private final int atoms;

    /** Takes positive weights by side and atom. */
    Measure(double[][] weights) {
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

    double of(Side side, int atomSet) {
        return chances[index(side)][atomSet];
    }

    double of(long cells) {
        double chance = 0;
        for (int row = 0; row < atoms; row++) {
            chance += chances[0][1 << row] * chances[1][Grid.row(cells, row)];
        }
        return chance;
    }

    /** Returns the information in learning that a side's atom is one of a set. */
    double bits(Side side, int atomSet) {
        double[] known = bits[index(side)];
        if (known[atomSet] == 0 && atomSet != known.length - 1) {
            known[atomSet] = -StrictMath.log(of(side, atomSet)) / LN_2;
        }
        return known[atomSet];
    }
}
