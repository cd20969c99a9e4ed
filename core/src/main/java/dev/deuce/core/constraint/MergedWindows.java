package dev.deuce.core.constraint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives the windows of one length that count the same symbols, or all the others, one spelling. The sum that replaces a
 * long window follows from its spelling, so stored sequences depend on the choice that is made here.
 */
final class MergedWindows {
    private record Kind(int length, String counted) {}

    private MergedWindows() {}

    /** Returns equal rules. The alphabet is sorted. */
    static List<Rule> of(String alphabet, List<Rule> rules) {
        List<Rule> merged = new ArrayList<>();
        Map<Kind, Integer> places = new HashMap<>();
        for (Rule rule : rules) {
            if (!(rule instanceof Rule.Window written)) {
                merged.add(rule);
                continue;
            }
            Rule.Window window = withoutFirstSymbol(written, alphabet);
            Kind kind = new Kind(window.length(), symbols(alphabet, window, true));
            Integer place = places.putIfAbsent(kind, merged.size());
            if (place == null) {
                merged.add(window);
                continue;
            }
            Rule.Window earlier = (Rule.Window) merged.get(place);
            int atLeast = Math.max(earlier.atLeast(), window.atLeast());
            int atMost = Math.min(earlier.atMost(), window.atMost());
            if (atLeast > atMost) {
                // No window can say that nothing is allowed.
                return List.of(new Rule.Forbid(
                        alphabet.chars().mapToObj(Character::toString).toList()));
            }
            merged.set(place, new Rule.Window(window.length(), earlier.counted(), atLeast, atMost));
        }
        return merged;
    }

    /** For DNA this counts G and C, as {@code dna:} does. */
    private static Rule.Window withoutFirstSymbol(Rule.Window window, String alphabet) {
        String others = symbols(alphabet, window, false);
        int length = window.length();
        return window.counted().indexOf(alphabet.charAt(0)) < 0 || others.isEmpty()
                ? window
                : new Rule.Window(length, others, length - window.atMost(), length - window.atLeast());
    }

    private static String symbols(String alphabet, Rule.Window window, boolean counted) {
        StringBuilder symbols = new StringBuilder();
        alphabet.chars()
                .filter(symbol -> (window.counted().indexOf(symbol) >= 0) == counted)
                .forEach(symbols::appendCodePoint);
        return symbols.toString();
    }
}
