package dev.deuce.codings.resilient.reverse;

import dev.deuce.codings.interval.MaxentropicTable;
import dev.deuce.codings.interval.TableSender;
import dev.deuce.codings.trellis.Trellis;
import dev.deuce.core.automaton.Transitions;
import dev.deuce.core.coding.Bits;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** Writes bits as the moves of one constraint, at its capacity, and names each move by digits of a base. It is immutable. */
public final class ConstraintCode {
    final Transitions automaton;
    final MaxentropicTable table;
    final int base;
    /** The moves that occur. A move's digits are those of its index here. */
    private final int[] used;

    private final int[] labels;
    private final int digits;
    private final Trellis trellis;

    private ConstraintCode(Transitions automaton, MaxentropicTable table, int base) {
        this.automaton = automaton;
        this.table = table;
        this.base = base;
        used = IntStream.range(0, automaton.symbols())
                .filter(move -> IntStream.range(0, automaton.states()).anyMatch(state -> chance(state, move) > 0))
                .toArray();
        labels = new int[automaton.symbols()];
        Arrays.setAll(labels, move -> Math.max(0, Arrays.binarySearch(used, move)));
        digits = (int) IntStream.iterate(1, values -> values < used.length, values -> values * base)
                .count();
        trellis = Trellis.ofAutomaton(base, digits, automaton, this::chance, labels);
    }

    /** Returns nothing if the constraint forces stretches that are too long for the interval coder's table. */
    public static Optional<ConstraintCode> of(Transitions automaton, int base) {
        // The table's symbols are characters, and here each is the number of a move.
        String alphabet = new String(IntStream.range(0, automaton.symbols()).toArray(), 0, automaton.symbols());
        return MaxentropicTable.of(automaton, alphabet).map(table -> new ConstraintCode(automaton, table, base));
    }

    public Trellis trellis() {
        return trellis;
    }

    public int states() {
        return automaton.states();
    }

    /** Returns the digits of one move. */
    public int digits() {
        return digits;
    }

    /** Returns the bits that every round carries. */
    public double rate() {
        return table.leastRate();
    }

    /** Returns the rounds that hold so many bits, whatever they are. */
    public double roundsFor(double bits) {
        return Math.ceil((bits - table.startOffset()) / table.leastRate());
    }

    float chance(int state, int move) {
        return table.partitions().share(state * (automaton.symbols() + 1), move);
    }

    /** Writes the digits of a round's move. */
    void spell(int move, byte[] frame, int round) {
        for (int digit = 0, rest = labels[move]; digit < digits; digit++, rest /= base) {
            frame[round * digits + digit] = (byte) (rest % base);
        }
    }

    /** Returns the move that a round's digits name, or -1. */
    int move(byte[] frame, int round) {
        int label = 0;
        for (int digit = digits - 1; digit >= 0; digit--) {
            label = label * base + frame[round * digits + digit];
        }
        return label < used.length ? used[label] : -1;
    }

    /** Returns the moves of some bits, and then for ever the first move of each state. */
    IntSupplier moves(Bits bits) {
        TableSender sender = new TableSender(table.partitions(), bits);
        return new IntSupplier() {
            private final char[] buffer = new char[1024];
            private int next;
            private int end;
            private int state;

            @Override
            public int getAsInt() {
                if (next == end) {
                    next = 0;
                    end = sender.send(buffer, 0);
                }
                int move = next < end ? buffer[next++] : 0;
                while (chance(state, move) == 0) {
                    move++;
                }
                state = automaton.next(state, move);
                return move;
            }
        };
    }

    String identity() {
        int[] entries = new int[automaton.states() * automaton.symbols()];
        Arrays.setAll(entries, entry -> automaton.next(entry / automaton.symbols(), entry % automaton.symbols()));
        return Arrays.toString(entries);
    }
}
