package dev.deuce.simulator.io.document;

import dev.deuce.core.constraint.Constraint;
import dev.deuce.core.constraint.Rule;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns a document into a constraint, in the format that {@code docs/constraints.md} describes. */
final class ConstraintTree {
    private static final List<String> KINDS = List.of("longestRun", "shortestRun", "forbid", "window", "runningSum");
    private static final int LARGEST = 1_000_000_000;

    private ConstraintTree() {}

    static boolean describesOne(Node.Mapping root) {
        return root.find("states").isEmpty()
                && (root.find("alphabet").isPresent() || root.find("rules").isPresent());
    }

    static Constraint read(Node.Mapping root, String defaultName) throws IOException {
        root.checkFormat();
        root.allowOnly("format", "name", "description", "alphabet", "rules");
        Optional<Node> given = root.filled("name");
        String name = given.isPresent() ? ChannelTree.name(given.get(), "'name'") : defaultName;
        Node at = root.get("alphabet");
        String alphabet = symbols(at, "'alphabet'");
        List<Rule> rules = new ArrayList<>();
        try {
            // The constructor makes the checks. Calling it for each part tells which is at fault.
            Constraint checked = new Constraint(name, alphabet, List.of());
            for (Node item : root.get("rules").asList("'rules'")) {
                at = item;
                checked = new Constraint(name, alphabet, List.of(rule(item)));
                rules.addAll(checked.rules());
            }
            at = root.get("rules");
            return new Constraint(checked.name(), checked.alphabet(), rules);
        } catch (IllegalArgumentException e) {
            throw at.place().error(String.valueOf(e.getMessage()));
        }
    }

    private static Rule rule(Node item) throws IOException {
        Node.Mapping rule = item.asMapping("a rule");
        List<String> kinds = KINDS.stream().filter(rule.entries()::containsKey).toList();
        if (kinds.size() > 1) {
            throw item.place()
                    .error("this rule has both " + kinds.get(0) + " and " + kinds.get(1)
                            + "; make each an item of the list");
        }
        if (kinds.isEmpty()) {
            rule.allowOnly(
                    "longestRun",
                    "shortestRun",
                    "forbid",
                    "window",
                    "runningSum",
                    "count",
                    "atLeast",
                    "atMost",
                    "between");
            throw item.place().error("a rule needs one of the keys " + String.join(", ", KINDS));
        }
        String kind = kinds.get(0);
        if (kind.equals("window")) {
            return window(rule);
        }
        if (kind.equals("runningSum")) {
            return runningSum(rule);
        }
        rule.allowOnly(kind);
        return switch (kind) {
            case "longestRun" -> new Rule.LongestRun(whole(rule.get(kind), "'longestRun'"));
            case "shortestRun" -> new Rule.ShortestRun(whole(rule.get(kind), "'shortestRun'"));
            default -> new Rule.Forbid(words(rule.get(kind)));
        };
    }

    private static Rule window(Node.Mapping rule) throws IOException {
        rule.allowOnly("window", "count", "atLeast", "atMost");
        int length = whole(rule.get("window"), "'window'");
        Optional<Node> atLeast = rule.filled("atLeast");
        Optional<Node> atMost = rule.filled("atMost");
        if (atLeast.isEmpty() && atMost.isEmpty()) {
            throw rule.place().error("a window needs 'atLeast', 'atMost' or both");
        }
        return new Rule.Window(
                length,
                symbols(rule.get("count"), "'count'"),
                atLeast.isPresent() ? whole(atLeast.get(), "'atLeast'") : 0,
                atMost.isPresent() ? whole(atMost.get(), "'atMost'") : length);
    }

    private static Rule runningSum(Node.Mapping rule) throws IOException {
        rule.allowOnly("runningSum", "between");
        Map<Character, Integer> values = new HashMap<>();
        for (Node.Entry term :
                rule.get("runningSum").asMapping("'runningSum'").entries().values()) {
            values.put(symbol(term.key()), whole(term.value(), "the value of a symbol"));
        }
        List<Node> ends = rule.get("between").asList("'between'");
        if (ends.size() != 2) {
            throw rule.get("between").place().error("'between' needs the least and the greatest sum, as in [-3, 3]");
        }
        return new Rule.RunningSum(values, whole(ends.get(0), "the least sum"), whole(ends.get(1), "the greatest sum"));
    }

    private static List<String> words(Node node) throws IOException {
        List<String> words = new ArrayList<>();
        for (Node word : node instanceof Node.Scalar ? List.of(node) : node.asList("'forbid'")) {
            words.add(text(word, "a forbidden word"));
        }
        return words;
    }

    /** Symbols are a list, or one word such as {@code ACGT}. */
    private static String symbols(Node node, String what) throws IOException {
        if (node instanceof Node.Scalar) {
            String word = text(node, what);
            if (word.contains(",")) {
                throw node.place().error(what + " must be a list in brackets, such as [A, C], or one word, such as AC");
            }
            return word;
        }
        StringBuilder symbols = new StringBuilder();
        for (Node item : node.asList(what)) {
            symbols.append(symbol(item));
        }
        return symbols.toString();
    }

    private static char symbol(Node node) throws IOException {
        String text = text(node, "a symbol");
        if (text.length() != 1) {
            throw node.place()
                    .error("a symbol is a single character up to U+FFFF, but this is " + Spelling.quote(text));
        }
        return text.charAt(0);
    }

    private static String text(Node node, String what) throws IOException {
        return Normalizer.normalize(node.asName(what), Normalizer.Form.NFC);
    }

    private static int whole(Node node, String what) throws IOException {
        return (int) node.asWhole(what, -LARGEST, LARGEST);
    }
}
