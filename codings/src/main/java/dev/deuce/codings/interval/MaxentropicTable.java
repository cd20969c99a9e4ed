package dev.deuce.codings.interval;

import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.core.automaton.BranchingComponents;
import dev.deuce.core.automaton.PerronVector;
import dev.deuce.core.automaton.Transitions;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.constraint.Automaton;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The Markov chain of greatest entropy on an automaton (Shannon, 1948), in integer weights: each symbol's weight is in
 * proportion to the Perron entry of the state that it leads to. Stored sequences depend on every constant here.
 *
 * @param partitions the weights
 * @param leastRate bits that every symbol carries, apart from the change in the logarithm of the Perron entry
 * @param startOffset log2 of the start's entry over the greatest, which bounds the sum of those changes
 */
public record MaxentropicTable(PartitionTable partitions, double leastRate, double startOffset) {
    private static final double TOLERANCE = 0x1p-24;
    private static final long WORK = 1L << 30;
    private static final long FEWEST_STEPS = 1 << 8;
    private static final long MOST_STEPS = 1 << 16;

    /** The sum of 64 numbers of so many bits can be multiplied by the total weight. */
    private static final int ENTRY_BITS = 26;

    /** A symbol with a share below 2 to the minus this is never used: its rounding would cost more than it carries. */
    private static final int LEAST_SHARE_BITS = 20;

    public static MaxentropicTable of(Automaton automaton) {
        return of(carryingPart(automaton), automaton.alphabet())
                .orElseThrow(() -> new IllegalArgumentException(
                        automaton.name() + ": the rules force stretches of symbols that are too"
                                + " long for the encoder to see past; shorten the longest run or window"));
    }

    /** Takes an automaton of which every state leads to a branching component. The result is empty if no rate can be shown. */
    public static Optional<MaxentropicTable> of(Transitions table, String alphabet) {
        int symbols = table.symbols();
        long steps = Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, WORK / ((long) table.states() * symbols)));
        PerronVector vector = new PerronVector(table, TOLERANCE, steps);
        PartitionTable partitions = new PartitionTable(alphabet, table.states());
        double leastGrowth = Double.POSITIVE_INFINITY;
        int greatest = 0;
        int[] reached = new int[table.states()];
        BitSet seen = new BitSet();
        seen.set(0);
        int[] next = new int[symbols];
        for (int i = 0, count = 1; i < count; i++) {
            int state = reached[i];
            int[] weights = weights(vector, state, symbols);
            for (int symbol = 0; symbol < symbols; symbol++) {
                next[symbol] = table.next(state, symbol);
                if (weights[symbol] > 0) {
                    // One more than the weight covers the rounding of the range.
                    double share = (weights[symbol] + 1.0) / Partition.MAX_TOTAL;
                    leastGrowth = Math.min(leastGrowth, vector.ratio(next[symbol], state) / share);
                    if (!seen.get(next[symbol])) {
                        seen.set(next[symbol]);
                        reached[count++] = next[symbol];
                    }
                }
            }
            partitions.setRow(state, weights, next);
            greatest = vector.exceeds(state, greatest) ? state : greatest;
        }
        return leastGrowth <= 1
                ? Optional.empty()
                : Optional.of(new MaxentropicTable(partitions, log2(leastGrowth), vector.log2Ratio(0, greatest)));
    }

    /** Returns how many bits fit so many symbols from the start, whatever they are. */
    public int bitsIn(int symbols) {
        return (int) Math.max(0, Math.floor(symbols * leastRate + startOffset));
    }

    /** Writes as many bits as {@link #bitsIn} allows as so many symbols. */
    public String spell(Bits frame, int length) {
        TableSender sender = new TableSender(partitions, frame);
        char[] symbols = new char[length];
        int end = sender.send(symbols, 0);
        if (!sender.finished()) {
            throw new IllegalStateException(frame.length() + " bits did not fit " + length + " symbols");
        }
        sender.fill(symbols, end);
        return new String(symbols);
    }

    /** Returns the bits that some symbols spell, or null if they break the constraint or end too soon. */
    public @Nullable Bits read(String symbols) {
        TableReceiver receiver = new TableReceiver(partitions, bitsIn(symbols.length()));
        receiver.receive(symbols.toCharArray(), 0, symbols.length());
        return receiver.finished() ? receiver.message() : null;
    }

    /** Leaves out the states from which the sequence could carry only a bounded or logarithmic number of bits. */
    private static Transitions carryingPart(Automaton automaton) {
        if (automaton.states() == 0) {
            throw new IllegalArgumentException(automaton.name() + ": " + automaton.whyNoStates());
        }
        int symbols = automaton.alphabet().length();
        int[] entries = new int[automaton.states() * symbols];
        Arrays.setAll(entries, entry -> automaton.next(entry / symbols, entry % symbols));
        Transitions whole = new Transitions(symbols, entries);
        Transitions carrying = whole.restrictedTo(new BranchingComponents(whole)::leadsToOne);
        if (carrying.states() == 0) {
            throw new IllegalArgumentException(automaton.name() + ": the capacity is 0"
                    + (automaton.stricterRules().isEmpty()
                            ? ""
                            : " under the stricter sums that stand in for long windows")
                    + ", so its sequences cannot hold a file");
        }
        return carrying;
    }

    private static int[] weights(PerronVector vector, int state, int symbols) {
        long[] entries = new long[symbols];
        vector.ofSuccessors(state, ENTRY_BITS, entries);
        long total = 0;
        for (int symbol = 0; symbol < symbols; symbol++) {
            entries[symbol] = entries[symbol] >>> (ENTRY_BITS - LEAST_SHARE_BITS) == 0 ? 0 : entries[symbol];
            total += entries[symbol];
        }
        int[] weights = new int[symbols];
        long before = 0;
        for (int symbol = 0; symbol < symbols; symbol++) {
            long begin = before * Partition.MAX_TOTAL / total;
            before += entries[symbol];
            weights[symbol] = (int) (before * Partition.MAX_TOTAL / total - begin);
        }
        return weights;
    }
}
