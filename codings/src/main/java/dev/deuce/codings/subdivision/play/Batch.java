package dev.deuce.codings.subdivision.play;

import dev.deuce.codings.interval.Partition;
import dev.deuce.codings.subdivision.search.Grid;
import dev.deuce.codings.subdivision.search.Labelling;
import dev.deuce.codings.subdivision.search.Step;
import dev.deuce.codings.subdivision.search.Tree;
import dev.deuce.codings.subdivision.search.TreeNode;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.ImpossibleMoveException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Some plays of one tree, side by side. Each goes on to a leaf or a post; then all the posts are delivered together, and
 * so on. A side draws its labels from its own message as it needs them. It learns the peer's only at the leaves, and then
 * narrows the peer's candidates by all of them, in the order in which the peer drew them.
 */
final class Batch implements Phase {
    private static final Partition ONE_BIT = new Partition(1, 1);

    /** Stands in the record of draws where a play's number would, for a bit of the peer's that filled up a post. */
    private static final int FILLING = -1;

    private final BatchedExchange exchange;
    private final Side side;
    private final Tree tree;

    // By play: its node, and the atoms of each side that agree with what was played and heard.
    private final int[] nodes;
    private final int[] ownAtoms;
    private final int[] peerAtoms;

    // Pairs of a play and the node at which the peer drew a label, or of FILLING and a bit.
    private int[] draws = new int[8];
    private int drawn;

    private int play;
    private int move;
    private int postsDone;
    private @Nullable Delivery delivery;

    Batch(BatchedExchange exchange, Tree tree, int plays) {
        this.exchange = exchange;
        this.tree = tree;
        side = exchange.side;
        nodes = new int[plays];
        ownAtoms = new int[plays];
        Arrays.fill(ownAtoms, (1 << tree.atoms()) - 1);
        peerAtoms = ownAtoms.clone();
    }

    @Override
    public int nextMove() {
        while (true) {
            if (delivery != null) {
                int carrying = delivery.nextMove();
                if (carrying != OVER) {
                    return carrying;
                }
                takePosts(delivery);
                delivery = null;
                play = 0;
                postsDone++;
            }
            for (; play < nodes.length; play++) {
                if (!node(play).isLeaf() && !node(play).step().post()) {
                    move = draw(play);
                    return move;
                }
            }
            if (postsDone == tree.posts()) {
                replayPeer();
                return OVER;
            }
            delivery = post();
        }
    }

    @Override
    public void hear(int signal) {
        if (delivery != null) {
            delivery.hear(signal);
            return;
        }
        int[] alike = exchange.strategy.table().soundingAlike(side, move);
        descend(play, signal >= 0 && signal < alike.length ? alike[signal] : 0);
    }

    private TreeNode node(int number) {
        return tree.nodes().get(nodes[number]);
    }

    private int draw(int number) {
        int label = exchange.own.send(tree.partition(nodes[number], side, ownAtoms[number]));
        ownAtoms[number] &= node(number).step().labels(side).atomsWith(label);
        record(number, nodes[number]);
        return label;
    }

    /** Keeps the peer's atoms that have one of a set of labels, and goes to the child that has them. */
    private void descend(int number, int peerLabels) {
        Step step = node(number).step();
        int possible = 0;
        for (int rest = peerLabels; rest != 0; rest &= rest - 1) {
            possible |= step.labels(side.peer()).atomsWith(Integer.numberOfTrailingZeros(rest));
        }
        peerAtoms[number] &= possible;
        if (peerAtoms[number] == 0) {
            throw impossible();
        }
        long cell = Grid.cell(
                side,
                Integer.numberOfTrailingZeros(ownAtoms[number]),
                Integer.numberOfTrailingZeros(peerAtoms[number]));
        for (int child : step.children()) {
            if ((tree.nodes().get(child).cells() & cell) != 0) {
                nodes[number] = child;
            }
        }
    }

    /** Draws the bit of every play that waits at a post. A bit that the peer always knows is left out. */
    private Delivery post() {
        PostedBits own = new PostedBits();
        PostedBits peer = new PostedBits();
        for (int number = 0; number < nodes.length; number++) {
            TreeNode node = node(number);
            if (!node.isLeaf()) {
                int bit = draw(number);
                Step step = node.step();
                if (step.unsureOf(side) != 0) {
                    own.addKnown(bit, tree.chance(step.unsureOf(side)) / tree.chance(node.cells()));
                }
                if (step.unsureOf(side.peer()) != 0) {
                    Labelling labels = step.labels(side.peer());
                    int first = labels.ofFirst(peerAtoms[number]);
                    double chance = tree.chance(step.unsureOf(side.peer())) / tree.chance(node.cells());
                    if ((peerAtoms[number] & ~labels.atomsWith(first)) == 0) {
                        peer.addKnown(first, chance);
                    } else {
                        peer.addUnknown(chance);
                    }
                }
            }
        }
        BitList filling = new BitList();
        for (int i = filling(side); i > 0; i--) {
            filling.add(exchange.own.send(ONE_BIT));
        }
        return new Delivery(exchange, own, peer, filling.toBits(), filling(side.peer()));
    }

    private int filling(Side of) {
        return (int) (nodes.length * tree.filling(postsDone, of));
    }

    private void takePosts(Delivery delivered) {
        Bits posted = delivered.peerBits();
        for (int number = 0, next = 0; number < nodes.length; number++) {
            if (!node(number).isLeaf()) {
                boolean foreseen = node(number).step().unsureOf(side.peer()) == 0;
                descend(number, foreseen ? 0b11 : posted.get(next++) ? 0b10 : 0b01);
            }
        }
        Bits filling = delivered.peerFilling();
        for (int i = 0; i < filling.length(); i++) {
            record(FILLING, filling.get(i) ? 1 : 0);
        }
    }

    /** At a leaf all the peer's possible atoms have had the same labels, so any of them tells what it drew. */
    private void replayPeer() {
        int[] atomsLeft = new int[nodes.length];
        Arrays.fill(atomsLeft, (1 << tree.atoms()) - 1);
        for (int i = 0; i < drawn; i += 2) {
            int number = draws[i];
            int label = draws[i + 1];
            Partition partition = ONE_BIT;
            if (number != FILLING) {
                Labelling labels = tree.nodes().get(draws[i + 1]).step().labels(side.peer());
                partition = tree.partition(draws[i + 1], side.peer(), atomsLeft[number]);
                label = labels.ofFirst(peerAtoms[number]);
                atomsLeft[number] &= labels.atomsWith(label);
            }
            if (!exchange.peer.receive(partition, label)) {
                throw impossible();
            }
        }
        drawn = 0;
    }

    private void record(int number, int value) {
        if (drawn == draws.length) {
            draws = Arrays.copyOf(draws, 2 * drawn);
        }
        draws[drawn++] = number;
        draws[drawn++] = value;
    }

    private static ImpossibleMoveException impossible() {
        return new ImpossibleMoveException("no message of the peer agrees with what it heard");
    }
}
