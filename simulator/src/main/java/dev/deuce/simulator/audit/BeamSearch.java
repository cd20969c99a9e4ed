package dev.deuce.simulator.audit;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Walk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Beam search: it advances many transcripts in step and keeps, for each channel state, those with the most bits left.
 * States do not compete, since a bit left in one may cost more rounds than a bit left in another. Children are ranked from
 * the shares, so only the survivors are forked. A round sorts {@code states * width * pairs of moves} children at most.
 */
final class BeamSearch {
    /** The widest beam that is chosen automatically. */
    private static final int WIDEST = 256;
    /** The walks that a beam of automatic width may keep over all rounds. */
    private static final long BUDGET = 1_000_000;
    /** Counts this close, in bits, differ only by rounding; keeping both would fill the beam with one position. */
    private static final double SAME_BITS = 0x1p-20;

    private static final Comparator<Child> MOST_LEFT_FIRST =
            (x, y) -> Double.compare(y.bitsA() + y.bitsB(), x.bitsA() + x.bitsB());

    private record Child(Walk parent, int moveA, int moveB, double bitsA, double bitsB) {}

    private final Channel channel;
    private final int width;
    private final PossibleMoves a;
    private final PossibleMoves b;
    // The walk whose inputs are reported if the protocol throws.
    private Walk current;
    private long kept;

    BeamSearch(Channel channel, Walk start, int width) {
        this.channel = channel;
        this.width = width;
        a = new PossibleMoves(channel, Side.A);
        b = new PossibleMoves(channel, Side.B);
        current = start;
    }

    /** Counts the walks that a beam of width 1 keeps, and from that runs the widest beam that fits the budget. */
    static SlowInput widestAffordable(Channel channel, Walk start, long roundCap) {
        BeamSearch pilot = new BeamSearch(channel, start, 1);
        SlowInput narrow = pilot.search(roundCap);
        int width = (int) Math.min(WIDEST, BUDGET / Math.max(1, pilot.kept));
        if (width <= 1 || narrow.defect().isPresent()) {
            return narrow;
        }
        SlowInput wide = new BeamSearch(channel, start, width).search(roundCap);
        return wide.defect().isPresent() || wide.rounds() >= narrow.rounds() ? wide : narrow;
    }

    SlowInput search(long roundCap) {
        List<Walk> beam = List.of(current);
        try {
            while (true) {
                List<Walk> running = beam.stream().filter(walk -> !walk.done()).toList();
                if (running.isEmpty()) {
                    return SlowInput.at(beam.get(0), width);
                }
                if (running.get(0).rounds() >= roundCap) {
                    return SlowInput.at(running.get(0), width);
                }
                Map<Integer, List<Child>> byState = new TreeMap<>();
                running.forEach(walk -> expand(walk, byState));
                beam = new ArrayList<>();
                for (List<Child> children : byState.values()) {
                    keepBest(children, beam);
                }
                kept += beam.size();
            }
        } catch (RuntimeException e) {
            return SlowInput.thrown(current, width, e);
        }
    }

    private void expand(Walk walk, Map<Integer, List<Child>> byState) {
        current = walk;
        double[] bitsA = bitsAfter(walk, Side.A, a);
        double[] bitsB = bitsAfter(walk, Side.B, b);
        for (int i = 0; i < bitsA.length; i++) {
            for (int j = 0; j < bitsB.length; j++) {
                byState.computeIfAbsent(channel.next(walk.state(), a.move(i), b.move(j)), state -> new ArrayList<>())
                        .add(new Child(walk, a.move(i), b.move(j), bitsA[i], bitsB[j]));
            }
        }
    }

    private static double[] bitsAfter(Walk walk, Side side, PossibleMoves moves) {
        moves.read(walk);
        double before = walk.bitsLeft(side);
        double[] after = new double[moves.count()];
        Arrays.setAll(after, branch -> before + log2(moves.share(branch)));
        return after;
    }

    private void keepBest(List<Child> children, List<Walk> beam) {
        children.sort(MOST_LEFT_FIRST);
        Set<List<Long>> seen = new HashSet<>();
        for (int i = 0; i < children.size() && seen.size() < width; i++) {
            Child child = children.get(i);
            if (seen.add(List.of(Math.round(child.bitsA() / SAME_BITS), Math.round(child.bitsB() / SAME_BITS)))) {
                current = child.parent().fork();
                current.advance(child.moveA(), child.moveB());
                beam.add(current);
            }
        }
    }
}
