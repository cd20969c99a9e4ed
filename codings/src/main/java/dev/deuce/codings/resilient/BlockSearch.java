package dev.deuce.codings.resilient;

import dev.deuce.codings.concatenation.BlindCode;
import dev.deuce.codings.concatenation.Codebook;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Searches for blind codes that lead from every state of a set back into that set, and so can be repeated.
 *
 * <p>For blocks of one, two and more rounds it lists the safe pairs of blocks, which are the edges of a bipartite graph. A
 * blind code is a biclique in it. Finding the largest is NP-hard (Peeters, 2003), so every list has a cap, and the result
 * is the best that was found and not the best there is.
 */
final class BlockSearch {
    private static final int[] BASES = {2, 3, 5, 7};
    private static final int MOST_PAIRS = 20_000;
    static final int MOST_BLOCKS = 256;
    private static final int MOST_BLOCKS_IN_A_BICLIQUE = 128;
    private static final int MOST_BICLIQUES = 2000;
    /** The receiver's table has a row for each sequence of a block's length. */
    private static final int MOST_SEQUENCES = 4096;

    /** Shared by all forbidden pairs, which on a wide channel are nearly all. It is never changed. */
    private static final BitSet NONE = new BitSet();

    /** Blocks as numbers, with a digit for each move, and the states to which they may have led. */
    private record Pair(int a, int b, BitSet states) {
        int of(Side side) {
            return side == Side.A ? a : b;
        }
    }

    private final Channel channel;
    private final BitSet terminal;
    private final Map<BitSet, BitSet[]> images = new HashMap<>();
    private final List<BlindCode> found = new ArrayList<>();
    private int rounds;

    private BlockSearch(Channel channel, BitSet terminal) {
        this.channel = channel;
        this.terminal = terminal;
    }

    /** Returns, for each length of block, the best code in which only A sends, in which only B does, and in which both do. */
    static List<BlindCode> from(Channel channel, BitSet terminal) {
        BlockSearch search = new BlockSearch(channel, terminal);
        search.run();
        return search.found;
    }

    /** Keeps as many of the first blocks as make whole digits, in the base that keeps the most. */
    static Codebook roundedDown(List<List<Integer>> blocks) {
        int bestBase = BASES[0];
        for (int base : BASES) {
            bestBase = power(base, blocks.size()) > power(bestBase, blocks.size()) ? base : bestBase;
        }
        return new Codebook(bestBase, blocks.subList(0, power(bestBase, blocks.size())));
    }

    private static int power(int base, int most) {
        int power = 1;
        while (power * base <= Math.min(most, MOST_BLOCKS)) {
            power *= base;
        }
        return power;
    }

    private static int usable(int blocks) {
        return IntStream.of(BASES).map(base -> power(base, blocks)).max().orElseThrow();
    }

    private void run() {
        int widest = Math.max(2, Math.max(moves(Side.A), moves(Side.B)));
        BitSet outside = complement(terminal, channel.states().size());
        List<Pair> pairs = List.of(new Pair(0, 0, terminal));
        for (int sequences = widest; sequences <= MOST_SEQUENCES && pairs.size() < MOST_PAIRS; sequences *= widest) {
            pairs = extended(pairs);
            rounds++;
            List<Pair> returning = pairs.stream()
                    .filter(pair -> !pair.states().intersects(outside))
                    .toList();
            oneSided(returning, Side.A).ifPresent(found::add);
            oneSided(returning, Side.B).ifPresent(found::add);
            twoSided(returning).ifPresent(found::add);
        }
    }

    private List<Pair> extended(List<Pair> pairs) {
        List<Pair> longer = new ArrayList<>();
        for (int i = 0; i < pairs.size() && longer.size() < MOST_PAIRS; i++) {
            Pair pair = pairs.get(i);
            BitSet[] next = images.computeIfAbsent(pair.states(), this::imagesOf);
            for (int both = 0; both < next.length; both++) {
                if (!next[both].isEmpty()) {
                    int a = pair.a() * moves(Side.A) + both / moves(Side.B);
                    longer.add(new Pair(a, pair.b() * moves(Side.B) + both % moves(Side.B), next[both]));
                }
            }
        }
        return longer;
    }

    /** For each pair of moves the states that it leads to, or none if it is forbidden in any of the given ones. */
    private BitSet[] imagesOf(BitSet states) {
        BitSet[] next = new BitSet[moves(Side.A) * moves(Side.B)];
        for (int both = 0; both < next.length; both++) {
            next[both] = new BitSet();
            for (int state = states.nextSetBit(0); state >= 0; state = states.nextSetBit(state + 1)) {
                int target = channel.next(state, both / moves(Side.B), both % moves(Side.B));
                if (target == Channel.FORBIDDEN) {
                    next[both] = NONE;
                    break;
                }
                next[both].set(target);
            }
        }
        return next;
    }

    private Optional<BlindCode> oneSided(List<Pair> pairs, Side sender) {
        return partners(pairs, sender.peer()).entrySet().stream()
                .max(Comparator.comparingInt(entry -> entry.getValue().cardinality()))
                .filter(entry -> entry.getValue().cardinality() > 1)
                .map(entry -> {
                    Codebook sending = codebook(sender, entry.getValue().stream());
                    Codebook silent = codebook(sender.peer(), IntStream.of(entry.getKey()));
                    return sender == Side.A ? new BlindCode(sending, silent) : new BlindCode(silent, sending);
                });
    }

    /** B's side of a maximal biclique is an intersection of the partners of some of A's blocks. */
    private Optional<BlindCode> twoSided(List<Pair> pairs) {
        Map<Integer, BitSet> partners = partners(pairs, Side.A);
        if (partners.size() > MOST_BLOCKS_IN_A_BICLIQUE
                || partners(pairs, Side.B).size() > MOST_BLOCKS_IN_A_BICLIQUE) {
            return Optional.empty();
        }
        Set<BitSet> sidesOfB = new LinkedHashSet<>();
        for (BitSet row : partners.values()) {
            for (BitSet earlier : sidesOfB.size() < MOST_BICLIQUES ? List.copyOf(sidesOfB) : List.<BitSet>of()) {
                BitSet both = (BitSet) earlier.clone();
                both.and(row);
                if (both.cardinality() > 1) {
                    sidesOfB.add(both);
                }
            }
            sidesOfB.add(row);
        }
        Optional<BlindCode> best = Optional.empty();
        long bestScore = 0;
        int[] rows = partners.keySet().stream().mapToInt(Integer::intValue).toArray();
        BitSet[] unsafe = partners.values().stream()
                .map(row -> complement(row, MOST_SEQUENCES))
                .toArray(BitSet[]::new);
        for (BitSet ofB : sidesOfB) {
            int[] ofA = IntStream.range(0, rows.length)
                    .filter(row -> !unsafe[row].intersects(ofB))
                    .map(row -> rows[row])
                    .toArray();
            int sizeA = usable(ofA.length);
            int sizeB = usable(ofB.cardinality());
            // The most pairs of blocks win, and among equally many the most even split.
            long score = (long) sizeA * sizeB * MOST_BLOCKS + Math.min(sizeA, sizeB);
            if (sizeA > 1 && sizeB > 1 && score > bestScore) {
                bestScore = score;
                best = Optional.of(new BlindCode(codebook(Side.A, IntStream.of(ofA)), codebook(Side.B, ofB.stream())));
            }
        }
        return best;
    }

    private static BitSet complement(BitSet set, int size) {
        BitSet others = (BitSet) set.clone();
        others.flip(0, size);
        return others;
    }

    /** For each block of a side, the peer's blocks that go with it. */
    private static Map<Integer, BitSet> partners(List<Pair> pairs, Side side) {
        Map<Integer, BitSet> partners = new LinkedHashMap<>();
        pairs.forEach(pair ->
                partners.computeIfAbsent(pair.of(side), block -> new BitSet()).set(pair.of(side.peer())));
        return partners;
    }

    private Codebook codebook(Side side, IntStream numbers) {
        return codebook(numbers, moves(side), rounds);
    }

    /** Takes blocks as numbers, with a digit for each move. */
    static Codebook codebook(IntStream numbers, int moves, int rounds) {
        return roundedDown(numbers.sorted()
                .limit(MOST_BLOCKS)
                .mapToObj(number -> block(number, moves, rounds))
                .toList());
    }

    private static List<Integer> block(int number, int moves, int rounds) {
        Integer[] block = new Integer[rounds];
        for (int round = rounds - 1, rest = number; round >= 0; round--, rest /= moves) {
            block[round] = rest % moves;
        }
        return List.of(block);
    }

    private int moves(Side side) {
        return channel.moves(side).size();
    }
}
