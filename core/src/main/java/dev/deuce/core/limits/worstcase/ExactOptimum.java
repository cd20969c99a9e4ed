package dev.deuce.core.limits.worstcase;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.limits.graph.Rectangle;
import dev.deuce.core.limits.graph.Subgraph;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The most messages each way that any correct protocol exchanges in so many rounds.
 *
 * <p>Dynamic programming solves it as a game: the designer splits both counts over a rectangle, and an adversary picks the outcome. For each round
 * count and state a table holds, for every count of one side, the largest count of the other that still wins. Fewer
 * candidates never hurt, so the tables stop at an upper bound on the answer. Trying all splits of {@code c} candidates
 * among {@code m} moves takes about {@code c^m / m!} steps.
 */
public final class ExactOptimum {
    static final int MAX_ROUNDS = 1000;

    private static final double MAX_STEPS = 4e9;
    private static final double MAX_TABLE = 2e7;

    private final Channel channel;
    // The start is its first state.
    private final Subgraph subgraph;
    // The side whose splits are tried; the other's best split then follows.
    private final Side tried;

    public ExactOptimum(Channel channel, Subgraph reachable) {
        this.channel = channel;
        this.subgraph = reachable;
        tried = channel.moves(Side.B).size() < channel.moves(Side.A).size() ? Side.B : Side.A;
    }

    /** The answers for 1 to {@code rounds} rounds. */
    public List<BigInteger> messages(int rounds) {
        if (channel.moves(tried).size() == 1) {
            refuseAbove(MAX_ROUNDS, rounds);
            return oneWay(rounds);
        }
        List<Integer> caps = affordableCaps(rounds);
        refuseAbove(caps.size(), rounds);
        int cap = caps.get(rounds - 1);
        int[][] tables = new int[subgraph.size()][];
        Arrays.fill(tables, new int[] {cap, 1});
        List<BigInteger> answers = new ArrayList<>();
        for (int round = 1; round <= rounds; round++) {
            int[][] before = tables;
            // After the last round only the start is asked about.
            tables = new int[round == rounds ? 1 : subgraph.size()][];
            Arrays.setAll(tables, state -> table(state, before, cap));
            int most = 1;
            while (most + 1 < tables[0].length && tables[0][most + 1] > most) {
                most++;
            }
            answers.add(BigInteger.valueOf(most));
        }
        return List.copyOf(answers);
    }

    private void refuseAbove(int largest, int rounds) {
        if (rounds > largest) {
            throw new IllegalArgumentException("the exact optimum for " + rounds + " rounds on " + channel
                    + (largest == MAX_ROUNDS ? " is past the limit" : " would take too long")
                    + "; the largest value that works is " + largest);
        }
    }

    /** Upper bounds on the answers for 1, 2, ... rounds, as far as they are wanted and the work stays in bounds. */
    private List<Integer> affordableCaps(int rounds) {
        ProductBound bound = new ProductBound(channel, subgraph.states());
        List<Integer> caps = new ArrayList<>();
        while (caps.size() < Math.min(rounds, MAX_ROUNDS)) {
            double cap = Math.floor(StrictMath.pow(2, bound.advance() / 2) * (1 + 1e-9));
            if (cap * subgraph.size() > MAX_TABLE || steps(caps.size() + 1, cap) > MAX_STEPS) {
                break;
            }
            caps.add((int) cap);
        }
        return caps;
    }

    /** Counts the splits that {@link #messages} tries; a table is no longer than what one side alone can send. */
    private double steps(int rounds, double cap) {
        double[] longest = new double[subgraph.size()];
        Arrays.fill(longest, 1);
        double steps = 0;
        for (int round = 1; round <= rounds; round++) {
            double[] next = new double[longest.length];
            for (int state = 0; state < (round == rounds ? 1 : longest.length); state++) {
                for (Rectangle rectangle : subgraph.rectangles(state)) {
                    double sum = 0;
                    double boxed = 1;
                    double simplex = 1;
                    for (int move = 0; move < rectangle.moves(tried).length; move++) {
                        double part = 0;
                        for (int other = 0; other < rectangle.moves(tried.peer()).length; other++) {
                            part = Math.max(part, longest[rectangle.next(tried, move, other)]);
                        }
                        sum += part;
                        boxed *= part + 1;
                        simplex *= (cap + move + 1) / (move + 1);
                    }
                    next[state] = Math.max(next[state], Math.min(sum, cap));
                    steps += (Math.min(boxed, simplex) + cap) * (1 + rectangle.moves(tried.peer()).length);
                }
            }
            longest = next;
        }
        return steps;
    }

    private int[] table(int state, int[][] before, int cap) {
        int[] best = new int[cap + 1];
        for (Rectangle rectangle : subgraph.rectangles(state)) {
            int[][] room = new int[rectangle.moves(tried).length + 1][rectangle.moves(tried.peer()).length];
            Arrays.fill(room[0], cap);
            trySplits(rectangle, before, room, 0, 0, best);
        }
        int length = best.length;
        while (best[length - 1] == 0) {
            length--;
        }
        return Arrays.copyOf(best, length);
    }

    /** {@code room[move][j]} is the largest part for the other side's move {@code j} that the earlier parts allow. */
    private void trySplits(Rectangle rectangle, int[][] before, int[][] room, int move, int used, int[] best) {
        int cap = best.length - 1;
        int[] given = room[move];
        int[] left = room[move + 1];
        int[][] after = new int[left.length][];
        Arrays.setAll(after, other -> before[rectangle.next(tried, move, other)]);
        for (int part = 0; used + part <= cap; part++) {
            int total = 0;
            for (int other = 0; other < left.length; other++) {
                left[other] = part < after[other].length ? Math.min(given[other], after[other][part]) : 0;
                total += left[other];
            }
            if (total == 0) {
                return;
            }
            if (move + 2 < room.length) {
                trySplits(rectangle, before, room, move + 1, used + part, best);
            } else {
                best[used + part] = Math.max(best[used + part], Math.min(total, cap));
            }
        }
    }

    /** A side with one move has nothing to send, and the other can send as many messages as there are transcripts. */
    private List<BigInteger> oneWay(int rounds) {
        BigInteger[] paths = new BigInteger[subgraph.size()];
        Arrays.fill(paths, BigInteger.ONE);
        List<BigInteger> answers = new ArrayList<>();
        for (int round = 1; round <= rounds; round++) {
            BigInteger[] shorter = paths;
            paths = new BigInteger[shorter.length];
            Arrays.setAll(
                    paths,
                    state -> Arrays.stream(subgraph.rectangles(state).get(0).next)
                            .flatMapToInt(Arrays::stream)
                            .mapToObj(next -> shorter[next])
                            .reduce(BigInteger.ZERO, BigInteger::add));
            answers.add(paths[0]);
        }
        return List.copyOf(answers);
    }
}
