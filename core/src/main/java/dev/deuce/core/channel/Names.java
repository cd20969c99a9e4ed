package dev.deuce.core.channel;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A checked list of distinct names, numbered in order. Names are kept and compared in Unicode form NFC. */
final class Names {
    private static final int MOST_SHOWN = 12;

    private final String singular;
    private final List<String> list;
    private final Map<String, Integer> numbers = new HashMap<>();

    Names(String singular, String plural, List<String> names, int limit) {
        if (names.isEmpty() || names.size() > limit) {
            throw new IllegalArgumentException(
                    "the channel has " + names.size() + " " + plural + "; it may have from 1 to " + limit);
        }
        this.singular = singular;
        this.list = names.stream().map(Names::composed).toList();
        for (String name : list) {
            if (name.isBlank()) {
                throw new IllegalArgumentException("a " + singular + " has an empty name");
            }
            if (numbers.put(name, numbers.size()) != null) {
                throw new IllegalArgumentException("duplicate " + singular + " '" + name + "'");
            }
        }
    }

    List<String> list() {
        return list;
    }

    int size() {
        return list.size();
    }

    int numberOf(String name) {
        Integer number = numbers.get(composed(name));
        if (number == null) {
            String known = String.join(", ", list.subList(0, Math.min(size(), MOST_SHOWN)));
            throw new IllegalArgumentException(
                    "unknown " + singular + " '" + name + "'; known: " + known + (size() > MOST_SHOWN ? ", ..." : ""));
        }
        return number;
    }

    static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
