package dev.deuce.codings.resilient;

import dev.deuce.codings.concatenation.BlindCode;
import dev.deuce.codings.concatenation.Codebook;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Searches for codes in which one side sends while its peer repeats a move, together with the states that they keep play in. It
 * starts from a block that can be repeated for ever, and adds each further block that leaves every sequence of blocks allowed. The
 * blocks that leave the most freedom come first. Codes like these need no state to encode or decode (Freiman and Wyner, 1964).
 */
final class ClosureSearch {
    private static final int MOST_BLOCKS = 4096;
    private static final int MOST_ENTRIES = 1 << 22;
    private static final long MOST_STEPS = 40_000_000;
    private static final int SEEDS = 4;

    /** So many repetitions take play past the states that it visits only once. */
    private static final int WARM_UP = 16;

    private record Found(BitSet states, List<Integer> blocks) {}

    private final Channel channel;
    private final Side side;
    private final int[] reachable;
    private final int moves;
    private long steps;

    /** For each block and state, where the block leads. A block's number has a digit for each move. */
    private int[][] after = {};

    private ClosureSearch(Channel channel, Side side, BitSet reachable) {
        this.channel = channel;
        this.side = side;
        this.reachable = reachable.stream().toArray();
        moves = channel.moves(side).size();
    }

    /** Returns the best code that it finds for each length of block and move of the peer. */
    static List<TerminalSet> all(Channel channel, Side side, BitSet reachable) {
        ClosureSearch search = new ClosureSearch(channel, side, reachable);
        List<TerminalSet> sets = new ArrayList<>();
        for (int peerMove = 0;
                search.moves > 1 && peerMove < channel.moves(side.peer()).size();
                peerMove++) {
            search.against(peerMove, sets);
        }
        return sets;
    }

    private void against(int peerMove, List<TerminalSet> sets) {
        int states = channel.states().size();
        after = new int[][] {IntStream.range(0, states).toArray()};
        for (int rounds = 1;
                after.length * moves <= Math.min(MOST_BLOCKS, MOST_ENTRIES / states) && steps < MOST_STEPS;
                rounds++) {
            extend(peerMove);
            int length = rounds;
            best().ifPresent(found -> {
                Codebook sending =
                        BlockSearch.codebook(found.blocks.stream().mapToInt(Integer::intValue), moves, length);
                Codebook silent = Codebook.silent(Collections.nCopies(length, peerMove));
                BlindCode code = side == Side.A ? new BlindCode(sending, silent) : new BlindCode(silent, sending);
                sets.add(new TerminalSet(found.states, channel.distancesTo(found.states), List.of(code)));
            });
        }
    }

    private void extend(int peerMove) {
        int[][] shorter = after;
        after = new int[shorter.length * moves][shorter[0].length];
        for (int block = 0; block < after.length; block++) {
            for (int state = 0; state < after[block].length; state++, steps++) {
                int before = shorter[block / moves][state];
                after[block][state] =
                        before == Channel.FORBIDDEN ? before : channel.next(before, side, block % moves, peerMove);
            }
        }
    }

    private Optional<Found> best() {
        List<Integer> order = freestFirst();
        List<Found> found = new ArrayList<>();
        for (int i = 0; i < order.size() && found.size() < SEEDS && steps < MOST_STEPS; i++) {
            orbit(order.get(i)).map(seed -> grown(seed, order)).ifPresent(found::add);
        }
        return found.stream()
                .max(Comparator.comparingInt(code -> code.blocks.size()))
                .filter(code -> code.blocks.size() > 1);
    }

    /** Rates a block by the pairs of a state that allows it and a block that may follow. */
    private List<Integer> freestFirst() {
        int[] choices = new int[after[0].length];
        for (int[] ofBlock : after) {
            for (int state : reachable) {
                choices[state] += ofBlock[state] == Channel.FORBIDDEN ? 0 : 1;
            }
        }
        long[] freedom = new long[after.length];
        for (int block = 0; block < after.length; block++) {
            for (int state : reachable) {
                freedom[block] += after[block][state] == Channel.FORBIDDEN ? 0 : choices[after[block][state]];
            }
        }
        return IntStream.range(0, after.length)
                .filter(block -> freedom[block] > 0)
                .boxed()
                .sorted(Comparator.comparingLong(block -> -freedom[block]))
                .toList();
    }

    /** Returns the code of one block, if some state lets it be repeated for ever. */
    private Optional<Found> orbit(int block) {
        for (int first : reachable) {
            int state = first;
            for (int i = 0; i < WARM_UP && state != Channel.FORBIDDEN; i++, steps++) {
                state = after[block][state];
            }
            if (state != Channel.FORBIDDEN) {
                Optional<Found> code = with(new Found(TerminalSet.setOf(IntStream.of(state)), List.of()), block);
                if (code.isPresent()) {
                    return code;
                }
            }
        }
        return Optional.empty();
    }

    private Found grown(Found seed, List<Integer> order) {
        Found code = seed;
        for (int i = 0; i < order.size() && code.blocks.size() < BlockSearch.MOST_BLOCKS && steps < MOST_STEPS; i++) {
            if (!seed.blocks.contains(order.get(i))) {
                code = with(code, order.get(i)).orElse(code);
            }
        }
        return code;
    }

    /** Returns a code with one more block and the states that it then reaches, if that is safe. */
    private Optional<Found> with(Found code, int block) {
        List<Integer> blocks = new ArrayList<>(code.blocks);
        blocks.add(block);
        BitSet states = (BitSet) code.states.clone();
        Deque<Integer> open = code.states.stream().boxed().collect(Collectors.toCollection(ArrayDeque::new));
        steps += open.size();
        while (!open.isEmpty()) {
            int state = open.remove();
            for (int played : code.states.get(state) ? List.of(block) : blocks) {
                steps++;
                int next = after[played][state];
                if (next == Channel.FORBIDDEN) {
                    return Optional.empty();
                }
                if (!states.get(next)) {
                    states.set(next);
                    open.add(next);
                }
            }
        }
        return Optional.of(new Found(states, blocks));
    }
}
