package dev.deuce.codings.subdivision.search;

import dev.deuce.core.channel.Side;
import java.util.List;

/**
 * A round or a post, and the nodes that it can lead to.
 *
 * @param unsureOfA in a post, the cells in which B does not know A's bit beforehand
 * @param children their numbers in the graph or tree; they share out the cells of the node
 */
public record Step(boolean post, Labelling a, Labelling b, long unsureOfA, long unsureOfB, List<Integer> children) {
    public Labelling labels(Side side) {
        return side == Side.A ? a : b;
    }

    /** Returns the cells in which a side's posted bit has to be delivered. */
    public long unsureOf(Side side) {
        return side == Side.A ? unsureOfA : unsureOfB;
    }

    public Step withChildren(List<Integer> numbers) {
        return new Step(post, a, b, unsureOfA, unsureOfB, numbers);
    }
}
