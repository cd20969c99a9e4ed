package dev.deuce.codings.store;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.constraint.Automaton;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The symbols between a block and its flanks. Stored strands depend on their lengths.
 *
 * @param rules what they keep
 * @param before for each state in which a block can begin, the first left spacer that leads to it, in their order
 * @param after for each state from which the right flank can be reached, the first spacer that does so
 */
record Spacers(JoinRules rules, Map<Integer, String> before, Map<Integer, String> after) {
    private static final int LONGEST = 16;

    /** Where a block stands by itself, and after each left spacer that it has not ruled out. */
    private record Reading(int blockState, List<Integer> states) {}

    /** Finds the shortest that suffice for every sequence of an automaton. */
    static Spacers of(JoinRules rules, Automaton blocks, String left, String right) {
        int start = 0;
        for (int i = 0; i < left.length(); i++) {
            start = rules.next(start, left.charAt(i));
        }
        Map<Integer, String> before = Map.of(start, "");
        Set<List<Integer>> ends = ends(rules, blocks, before.keySet());
        for (int length = 0; ends.contains(List.of()); length++) {
            checkRoom(length, "left", left);
            before = longerBefore(rules, blocks.alphabet(), before);
            ends = ends(rules, blocks, before.keySet());
        }
        Map<Integer, String> after = new HashMap<>();
        for (int state = 0; state < rules.states(); state++) {
            if (fits(rules, state, right)) {
                after.put(state, "");
            }
        }
        for (int length = 0; !meetsAll(after.keySet(), ends); length++) {
            checkRoom(length, "right", right);
            after = longerAfter(rules, blocks.alphabet(), after);
        }
        return new Spacers(rules, before, after);
    }

    int leftLength() {
        return before.values().iterator().next().length();
    }

    int rightLength() {
        return after.values().iterator().next().length();
    }

    String around(String block) {
        for (Map.Entry<Integer, String> left : before.entrySet()) {
            String right = after.get(rules.after(left.getKey(), block));
            if (right != null) {
                return left.getValue() + block + right;
            }
        }
        throw new IllegalArgumentException("no spacers fit the block, because the constraint does not allow it");
    }

    private static void checkRoom(int length, String side, String flank) {
        if (length == LONGEST) {
            throw new IllegalArgumentException("no spacer of up to " + LONGEST + " symbols keeps the runs and forbidden"
                    + " words between every block and the " + side + " flank " + flank
                    + "; change that end of the flank, or relax those rules");
        }
    }

    /** Returns, for all blocks, the states in which each can end. It stops at one that has none. */
    private static Set<List<Integer>> ends(JoinRules rules, Automaton blocks, Collection<Integer> starts) {
        Set<List<Integer>> ends = new HashSet<>();
        Set<Reading> seen = new HashSet<>();
        List<Reading> readings = new ArrayList<>(List.of(new Reading(0, List.copyOf(starts))));
        for (int i = 0; i < readings.size() && !ends.contains(List.of()); i++) {
            Reading reading = readings.get(i);
            for (int symbol = 0; symbol < blocks.alphabet().length(); symbol++) {
                int blockState = blocks.next(reading.blockState, symbol);
                if (blockState != Channel.FORBIDDEN) {
                    String text = blocks.alphabet().substring(symbol, symbol + 1);
                    List<Integer> states = reading.states.stream()
                            .map(state -> rules.after(state, text))
                            .filter(state -> state >= 0)
                            .distinct()
                            .sorted()
                            .toList();
                    Reading longer = new Reading(blockState, states);
                    if (seen.add(longer)) {
                        readings.add(longer);
                        ends.add(states);
                    }
                }
            }
        }
        return ends;
    }

    private static boolean meetsAll(Set<Integer> states, Set<List<Integer>> ends) {
        return ends.stream().allMatch(end -> end.stream().anyMatch(states::contains));
    }

    /** Tells whether every fault that ends in the flank also begins in it. */
    private static boolean fits(JoinRules rules, int start, String flank) {
        for (int i = 0, state = start; i < flank.length(); state = rules.next(state, flank.charAt(i++))) {
            JoinRules.Fault fault = rules.fault(state, flank.charAt(i));
            if (fault != null && fault.length() > i + 1) {
                return false;
            }
        }
        return true;
    }

    private static Map<Integer, String> longerBefore(JoinRules rules, String alphabet, Map<Integer, String> spacers) {
        Map<Integer, String> longer = new LinkedHashMap<>();
        spacers.forEach((state, spacer) -> {
            for (int i = 0; i < alphabet.length(); i++) {
                char symbol = alphabet.charAt(i);
                if (rules.fault(state, symbol) == null) {
                    longer.putIfAbsent(rules.next(state, symbol), spacer + symbol);
                }
            }
        });
        return longer;
    }

    private static Map<Integer, String> longerAfter(JoinRules rules, String alphabet, Map<Integer, String> spacers) {
        Map<Integer, String> longer = new HashMap<>();
        for (int state = 0; state < rules.states(); state++) {
            for (int i = 0; i < alphabet.length(); i++) {
                char symbol = alphabet.charAt(i);
                String rest = spacers.get(rules.next(state, symbol));
                if (rest != null && rules.fault(state, symbol) == null) {
                    longer.putIfAbsent(state, symbol + rest);
                }
            }
        }
        return longer;
    }
}
