package dev.deuce.codings.store.page;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns bases into bits: "The automaton", "The weights" and "Frames" of stored-format.md. */
final class Frames {
    private static final String BASES = "ACGT";

    /** The next state by state and symbol, or -1 if the symbol is forbidden. The start is 0. */
    private final int[][] next;

    private final Weight[] weights;
    /** The page's F(0) to F(k) for each state. */
    private final long[][] parts;

    /** What the rules depend on. {@code window} has a 1 for each G or C among the last 9 bases. */
    private record Past(int last, int run, String window) {}

    private record Weight(long mantissa, int exponent) {
        long shiftedTo(int greater) {
            return mantissa >> Math.min(63, greater - exponent); // Java takes a shift modulo 64.
        }

        double over(Weight other) {
            return Math.scalb((double) mantissa / (double) other.mantissa, exponent - other.exponent);
        }
    }

    Frames(boolean window10) {
        next = minimise(explore(window10));
        weights = weigh();
        parts = Arrays.stream(next).map(this::divide).toArray(long[][]::new);
    }

    /**
     * Nothing needs pruning under these rules: a window can always go on by repeating its pattern of
     * G or C, with a choice of bases. Only the first, incomplete window needs a look ahead.
     */
    private static int[][] explore(boolean window10) {
        List<Past> states = new ArrayList<>(List.of(new Past(-1, 0, "")));
        Map<Past, Integer> numbers = new HashMap<>();
        List<int[]> rows = new ArrayList<>();
        while (rows.size() < states.size()) {
            Past past = states.get(rows.size());
            int[] row = {-1, -1, -1, -1};
            for (int i = 0; i < 4; i++) {
                int run = i == past.last() ? past.run() + 1 : 1;
                String window = window10 ? past.window() + "0110".charAt(i) : "";
                long counted = window.chars().filter(c -> c == '1').count();
                if (run <= 3 && counted <= 6 && window.length() - counted <= 6) {
                    Past after = new Past(i, run, window.substring(Math.max(0, window.length() - 9)));
                    if (numbers.putIfAbsent(after, states.size()) == null) {
                        states.add(after);
                    }
                    row[i] = numbers.get(after);
                }
            }
            rows.add(row);
        }
        return rows.toArray(int[][]::new);
    }

    /** Moore's algorithm. Classes are numbered as they first appear, so the start stays 0. */
    private static int[][] minimise(int[][] rows) {
        int[] classes = new int[rows.length];
        while (true) {
            Map<List<Integer>, Integer> numbers = new HashMap<>();
            List<int[]> merged = new ArrayList<>();
            int[] old = classes.clone();
            for (int state = 0; state < rows.length; state++) {
                int[] row = Arrays.stream(rows[state])
                        .map(to -> to < 0 ? -1 : old[to])
                        .toArray();
                List<Integer> key = List.of(old[state], row[0], row[1], row[2], row[3]);
                if (numbers.putIfAbsent(key, merged.size()) == null) {
                    merged.add(row);
                }
                classes[state] = numbers.get(key);
            }
            if (Arrays.equals(classes, old)) {
                return merged.toArray(int[][]::new);
            }
        }
    }

    private Weight[] weigh() {
        int limit = Math.max(256, Math.min(65_536, (1 << 30) / (next.length * 4)));
        Weight[] now = new Weight[next.length];
        Arrays.fill(now, new Weight(1L << 39, 0));
        for (int steps = 1; ; steps++) {
            Weight[] old = now;
            Weight[] fresh = states().mapToObj(state -> step(old, state)).toArray(Weight[]::new);
            var growth = states().mapToDouble(s -> fresh[s].over(old[s]) - 1).summaryStatistics();
            if (steps % 16 == 0 && (growth.getMax() - growth.getMin() <= 0x1p-24 || steps >= limit)) {
                return fresh;
            }
            now = fresh;
        }
    }

    private Weight step(Weight[] old, int state) {
        int[] terms =
                IntStream.concat(IntStream.of(state), allowed(next[state])).toArray();
        int top = Arrays.stream(terms).map(s -> old[s].exponent()).max().orElseThrow();
        long sum = Arrays.stream(terms).mapToLong(s -> old[s].shiftedTo(top)).sum();
        int excess = bitLength(sum) - 40;
        return new Weight(sum >> excess, top + excess);
    }

    private long[] divide(int[] row) {
        int top = allowed(row).map(s -> weights[s].exponent()).max().orElseThrow();
        long[] sums = new long[5];
        for (int i = 0; i < 4; i++) {
            long a = row[i] < 0 ? 0 : weights[row[i]].shiftedTo(top + 14);
            sums[i + 1] = sums[i] + (a < 64 ? 0 : a);
        }
        return Arrays.stream(sums).map(sum -> (sum << 30) / sums[4]).toArray();
    }

    /** The page's N: the bits in a block of {@code length} bases. */
    int bits(int length) {
        double g = Double.POSITIVE_INFINITY;
        double startOverGreatest = 1;
        boolean[] seen = new boolean[next.length];
        List<Integer> reached = new ArrayList<>(List.of(0));
        for (int at = 0; at < reached.size(); at++) {
            int state = reached.get(at);
            startOverGreatest = Math.min(startOverGreatest, weights[0].over(weights[state]));
            for (int i = 0; i < 4; i++) {
                long part = parts[state][i + 1] - parts[state][i];
                int to = next[state][i];
                if (part > 0) {
                    g = Math.min(g, weights[to].over(weights[state]) * 0x1p30 / (double) (part + 1));
                    if (!seen[to]) {
                        seen[to] = true;
                        reached.add(to);
                    }
                }
            }
        }
        return (int) Math.floor((length * log2(g)) + log2(startOverGreatest));
    }

    /** The frame as zeros and ones, or nothing if the encoder cannot have written these bases. */
    Optional<String> read(String bases, int bits) {
        long range = 1;
        BigInteger sum = BigInteger.ZERO;
        int unread = bits + 64;
        int state = 0;
        for (int at = 0; at < bases.length(); at++) {
            int i = BASES.indexOf(bases.charAt(at));
            long[] f = parts[state];
            if (i < 0 || f[i] == f[i + 1]) {
                return Optional.empty();
            }
            // This is range * 2^unread > 2^64.
            if (bitLength(range - 1) + unread > 64) {
                int doublings = range < (1L << 32) ? Math.min(61 - bitLength(range), unread) : 0;
                range <<= doublings;
                unread -= doublings;
                long edge = edge(range, f[i]);
                range = edge(range, f[i + 1]) - edge;
                sum = sum.add(BigInteger.valueOf(edge).shiftLeft(unread));
            } else if (f[i] != 0) {
                return Optional.empty(); // Only the first symbol that has a part may follow the frame.
            }
            state = next[state][i];
        }
        // The extra bit keeps the leading zeros.
        return Optional.of(sum.shiftRight(64).setBit(bits).toString(2).substring(1));
    }

    /** The product has up to 91 bits, so it is taken in two halves. */
    private static long edge(long range, long f) {
        return (Math.multiplyHigh(range, f) << 34) | ((range * f) >>> 30);
    }

    private static int bitLength(long x) {
        return 64 - Long.numberOfLeadingZeros(x);
    }

    private IntStream states() {
        return IntStream.range(0, next.length);
    }

    private static IntStream allowed(int[] row) {
        return Arrays.stream(row).filter(to -> to >= 0);
    }

    private static double log2(double x) {
        return StrictMath.log(x) / StrictMath.log(2);
    }
}
