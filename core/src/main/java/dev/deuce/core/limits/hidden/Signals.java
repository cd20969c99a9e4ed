package dev.deuce.core.limits.hidden;

import static dev.deuce.core.internal.Logarithms.log2;
import static dev.deuce.core.internal.transcript.Sides.index;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.limits.capacity.RatePair;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The pairs of moves that a channel allows in some state, and what they are heard as. For a distribution on those pairs it
 * gives the surprise of each: a side's rate is the mean surprise of its peer, who knows its own move.
 */
public final class Signals {

    /** The iterations keep every chance above this, so that no surprise becomes infinite or drops out. */
    static final double LEAST_CHANCE = 1e-100;

    private final Channel channel;
    // By pair.
    final int[] moveA;
    final int[] moveB;
    // By side and pair: the number of that side's own move and signal together.
    private final int[][] views = new int[2][];

    /** For each pair and side, {@code -log2} of the chance of what the side hears, given its own move. */
    final class Surprises implements RatePair {
        private final double[] chances;
        private final double[] ofA;
        private final double[] ofB;

        private Surprises(double[] chances) {
            this.chances = chances;
            ofA = surprises(Side.A, chances);
            ofB = surprises(Side.B, chances);
        }

        @Override
        public double rate(Side side) {
            double rate = 0;
            for (int pair = 0; pair < chances.length; pair++) {
                rate += chances[pair] * (side == Side.A ? ofB : ofA)[pair];
            }
            return rate;
        }

        double score(int pair, double weight) {
            return weight * ofB[pair] + (1 - weight) * ofA[pair];
        }
    }

    public Signals(Channel channel) {
        this.channel = channel;
        int columns = moves(Side.B);
        int[] pairs = IntStream.range(0, moves(Side.A) * columns)
                .filter(pair -> IntStream.range(0, channel.states().size())
                        .anyMatch(state -> channel.next(state, pair / columns, pair % columns) != Channel.FORBIDDEN))
                .toArray();
        moveA = Arrays.stream(pairs).map(pair -> pair / columns).toArray();
        moveB = Arrays.stream(pairs).map(pair -> pair % columns).toArray();
        for (Side side : Side.values()) {
            Map<List<Integer>, Integer> numbers = new HashMap<>();
            views[index(side)] = new int[pairs.length];
            for (int pair = 0; pair < pairs.length; pair++) {
                int own = own(side)[pair];
                List<Integer> view = List.of(own, channel.heard(side, own, own(side.peer())[pair]));
                numbers.putIfAbsent(view, numbers.size());
                views[index(side)][pair] = numbers.getOrDefault(view, 0);
            }
        }
    }

    /** Returns log2 of the most moves of a side that its peer tells apart while it keeps to one move. */
    public double alone(Side side) {
        int[] listening = own(side.peer());
        long most = IntStream.range(0, moves(side.peer()))
                .mapToLong(move -> IntStream.range(0, pairs())
                        .filter(pair -> listening[pair] == move)
                        .map(pair -> views[index(side.peer())][pair])
                        .distinct()
                        .count())
                .max()
                .orElseThrow();
        return log2((double) most);
    }

    int pairs() {
        return moveA.length;
    }

    int moves(Side side) {
        return channel.moves(side).size();
    }

    int[] own(Side side) {
        return side == Side.A ? moveA : moveB;
    }

    /** A pair that has no chance gets no surprise. */
    Surprises under(double[] chances) {
        return new Surprises(chances);
    }

    private double[] surprises(Side listener, double[] chances) {
        int[] view = views[index(listener)];
        int[] move = own(listener);
        double[] ofView = new double[pairs()];
        double[] ofMove = new double[moves(listener)];
        for (int pair = 0; pair < pairs(); pair++) {
            ofView[view[pair]] += chances[pair];
            ofMove[move[pair]] += chances[pair];
        }
        double[] surprises = new double[pairs()];
        Arrays.setAll(surprises, pair -> chances[pair] == 0 ? 0 : log2(ofMove[move[pair]] / ofView[view[pair]]));
        return surprises;
    }
}
