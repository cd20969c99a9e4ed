package dev.deuce.simulator.sweep;

import dev.deuce.simulator.io.document.Node;
import dev.deuce.simulator.io.document.SourceLocation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The values under one key of a sweep file, as people type them. */
record Axis(String key, List<Node.Scalar> items) {
    /** Turns an item into a value. An {@link IllegalArgumentException} gets the item's place. */
    @FunctionalInterface
    interface Parser<T> {
        T parse(Node.Scalar item) throws IOException;
    }

    private static final Pattern PARAMETER = Pattern.compile("[\\w.-]+\\s*=.*");
    private static final Pattern LEADING_ZERO = Pattern.compile("0\\d.*");

    static Axis required(Node.Mapping root, String key) throws IOException {
        SourceLocation place = root.get(key).place();
        Axis axis = of(key, root.filled(key));
        if (axis.items.isEmpty()) {
            throw place.error("'" + key + "' needs at least one value");
        }
        return axis;
    }

    /** A key that is absent, blank or null has the default. */
    static Axis optional(Node.Mapping root, String key, String... defaults) throws IOException {
        Axis axis = of(key, given(root, key));
        return axis.items.isEmpty()
                ? new Axis(
                        key,
                        Stream.of(defaults)
                                .map(text -> new Node.Scalar(root.place(), text))
                                .toList())
                : axis;
    }

    static Optional<Node> given(Node.Mapping root, String key) {
        return root.filled(key).filter(node -> !(node instanceof Node.Scalar scalar && scalar.nullUnlessName()));
    }

    /** A single value is a list of one. */
    private static Axis of(String key, Optional<Node> given) throws IOException {
        List<Node.Scalar> items = new ArrayList<>();
        for (Node item : given.orElse(null) instanceof Node.Sequence list
                ? list.items()
                : given.stream().toList()) {
            items.add(scalar(item, "a value of '" + key + "'"));
        }
        return new Axis(key, items);
    }

    /**
     * Undoes YAML's split of {@code [rps:lead=3,symbols=5]} at the comma.
     *
     * @param isName tells whether a text that looks like a parameter is a value of its own
     */
    Axis rejoined(Predicate<String> isName) {
        List<Node.Scalar> joined = new ArrayList<>();
        for (Node.Scalar item : items) {
            Node.Scalar last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (last != null
                    && last.text().contains(":")
                    && PARAMETER.matcher(item.text()).matches()
                    && !isName.test(item.text())) {
                joined.set(joined.size() - 1, new Node.Scalar(last.place(), last.text() + "," + item.text()));
            } else {
                joined.add(item);
            }
        }
        return new Axis(key, joined);
    }

    /** Refuses the second half of {@code [10,000]} and {@code [0,01]}, which YAML takes for two numbers. */
    Axis numeric() throws IOException {
        for (Node.Scalar item : items) {
            if (LEADING_ZERO.matcher(item.text()).matches()) {
                throw item.place()
                        .error("a number in '" + key
                                + "' starts with a needless 0; a comma separates values, so write 10000 and 0.01");
            }
        }
        return this;
    }

    /** Returns the values in their order, of which the first of each identity is kept. */
    <T> List<T> values(Parser<T> parser, Function<T, ?> identity) throws IOException {
        Map<Object, T> distinct = new LinkedHashMap<>();
        for (Node.Scalar item : items) {
            try {
                T value = parser.parse(item);
                distinct.putIfAbsent(identity.apply(value), value);
            } catch (IllegalArgumentException | IOException e) {
                String cause = String.valueOf(e.getMessage());
                String hint = item.text().contains(", ") ? " (several values go in brackets: [x, y])" : "";
                throw cause.startsWith(item.place() + ":")
                        ? new IOException(cause + hint, e)
                        : item.place().error(cause + hint);
            }
        }
        return List.copyOf(distinct.values());
    }

    /** With a space after the colon, YAML reads {@code rps: lead=3} and {@code 5000: 2500} as mappings. */
    private static Node.Scalar scalar(Node item, String what) throws IOException {
        if (item instanceof Node.Mapping mapping && mapping.entries().size() == 1) {
            Node.Entry entry = mapping.entries().values().iterator().next();
            if (entry.value() instanceof Node.Scalar value) {
                return new Node.Scalar(item.place(), entry.key().text() + ":" + value.text());
            }
        }
        String text = item.asText(what).strip();
        if (text.isEmpty()) {
            throw item.place().error(what + " is empty");
        }
        return new Node.Scalar(item.place(), text);
    }
}
