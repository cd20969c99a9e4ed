package dev.deuce.core.automaton;

import java.util.Arrays;

/**
 * Merges the states that allow the same words, by the partition refinement of Hopcroft (1971). It takes time
 * {@code k n log n} for {@code n} states and {@code k} symbols.
 *
 * <p>All states start in one block. A block is split when a symbol leads some of its states into another block, the
 * splitter, and some not. The forbidden entries lead to a sink, which is the first splitter.
 */
final class HopcroftMinimiser {
    private final Transitions automaton;
    private final int symbols;

    // The states from which a symbol leads to a target are sources[firstSource[i]..firstSource[i + 1]), where i is
    // (target + 1) * symbols + symbol.
    private final int[] firstSource;
    private final int[] sources;

    // A block is members[begin..end), and its marked states come first.
    private final int[] members;
    private final int[] position;
    private final int[] blockOf;
    private final int[] begin;
    private final int[] end;
    private final int[] marked;
    private int blocks = 1;

    private final int[] touched;
    private int touchedCount;
    private final int[] splitters;
    private int splitterCount;

    HopcroftMinimiser(Transitions automaton) {
        this.automaton = automaton;
        symbols = automaton.symbols();
        int states = automaton.states();
        firstSource = new int[(states + 1) * symbols + 1];
        sources = new int[states * symbols];
        invertTable();
        members = new int[states];
        Arrays.setAll(members, state -> state);
        position = members.clone();
        blockOf = new int[states];
        begin = new int[states];
        end = new int[states];
        end[0] = states;
        marked = new int[states];
        touched = new int[states];
        splitters = new int[states];
    }

    /** Returns the automaton whose states are the final blocks. */
    Transitions quotient() {
        splitBy(new int[] {Transitions.FORBIDDEN});
        while (splitterCount > 0) {
            int block = splitters[--splitterCount];
            splitBy(Arrays.copyOfRange(members, begin[block], end[block]));
        }
        return Exploration.from(blockOf[0], symbols, (block, symbol) -> {
            int next = automaton.next(members[begin[(int) block]], symbol);
            return next == Transitions.FORBIDDEN ? next : blockOf[next];
        });
    }

    /** A counting sort of the entries by their target and symbol. */
    private void invertTable() {
        int[] table = automaton.table;
        for (int entry = 0; entry < table.length; entry++) {
            firstSource[(table[entry] + 1) * symbols + entry % symbols]++;
        }
        for (int i = 1; i < firstSource.length; i++) {
            firstSource[i] += firstSource[i - 1];
        }
        for (int entry = 0; entry < table.length; entry++) {
            sources[--firstSource[(table[entry] + 1) * symbols + entry % symbols]] = entry / symbols;
        }
    }

    private void splitBy(int[] splitter) {
        for (int symbol = 0; symbol < symbols; symbol++) {
            for (int target : splitter) {
                int list = (target + 1) * symbols + symbol;
                for (int i = firstSource[list]; i < firstSource[list + 1]; i++) {
                    mark(sources[i]);
                }
            }
            while (touchedCount > 0) {
                splitOffMarked(touched[--touchedCount]);
            }
        }
    }

    private void mark(int state) {
        int block = blockOf[state];
        if (marked[block] == 0) {
            touched[touchedCount++] = block;
        }
        int front = begin[block] + marked[block]++;
        int displaced = members[front];
        members[position[state]] = displaced;
        position[displaced] = position[state];
        members[front] = state;
        position[state] = front;
    }

    /** The smaller half becomes a new block and a splitter, so no state is in more than {@code log n} splitters. */
    private void splitOffMarked(int block) {
        int middle = begin[block] + marked[block];
        marked[block] = 0;
        if (middle == end[block]) {
            return;
        }
        int smaller = blocks++;
        if (middle - begin[block] <= end[block] - middle) {
            begin[smaller] = begin[block];
            end[smaller] = middle;
            begin[block] = middle;
        } else {
            begin[smaller] = middle;
            end[smaller] = end[block];
            end[block] = middle;
        }
        for (int i = begin[smaller]; i < end[smaller]; i++) {
            blockOf[members[i]] = smaller;
        }
        splitters[splitterCount++] = smaller;
    }
}
