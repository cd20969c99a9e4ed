package dev.deuce.codings.subdivision.search;

import dev.deuce.core.channel.Side;
import java.util.List;

/**
 * A set of cells that both sides know to hold their pair of atoms. At a leaf it is a rectangle, and each side knows all
 * that its peer has played.
 *
 * @param steps what can be played there; a tree keeps one, and a leaf has none
 */
public record TreeNode(long cells, int atomsA, int atomsB, List<Step> steps) {
    public TreeNode(long cells, List<Step> steps) {
        this(cells, Grid.atoms(Side.A, cells), Grid.atoms(Side.B, cells), steps);
    }

    public int atoms(Side side) {
        return side == Side.A ? atomsA : atomsB;
    }

    public boolean isLeaf() {
        return steps.isEmpty();
    }

    public Step step() {
        return steps.get(0);
    }
}
