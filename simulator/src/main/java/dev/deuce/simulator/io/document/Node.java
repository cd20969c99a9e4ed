package dev.deuce.simulator.io.document;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A value of a YAML or JSON {@link Document}, with its place. The {@code as} methods refuse another kind of value with
 * a message that starts with the place; their argument says what the value is meant to be.
 */
public sealed interface Node {
    /** Returns where the value starts. */
    SourceLocation place();

    /** Returns the text of a scalar. */
    default String asText(String what) throws IOException {
        if (this instanceof Scalar scalar) {
            return scalar.text();
        }
        throw mismatch(what, "text");
    }

    /** Returns a name that the file is free to choose, so that a null there is a name which lacks its quotes. */
    default String asName(String what) throws IOException {
        if (this instanceof Null) {
            throw mismatch(what, "text (put it in quotes)");
        }
        return asText(what);
    }

    /** Returns a number within a range, written as {@code 0.25}, {@code 1e-4} or {@code 10_000}. */
    default double asNumber(String what, long least, long most) throws IOException {
        return Numbers.parse(this instanceof Scalar scalar ? scalar.text() : "", least, most)
                .orElseThrow(() -> mismatch(what, "a number from " + least + " to " + most))
                .doubleValue();
    }

    /** Returns a whole number within a range, written as {@code 10000}, {@code 1e4} or {@code 10_000}. */
    default long asWhole(String what, long least, long most) throws IOException {
        return Numbers.parse(this instanceof Scalar scalar ? scalar.text() : "", least, most)
                .filter(number -> number.stripTrailingZeros().scale() <= 0)
                .orElseThrow(() -> mismatch(what, "a whole number from " + least + " to " + most))
                .longValue();
    }

    /** Returns the one of the known words that this value is, in any case, or suggests the nearest. */
    default String asOneOf(String what, List<String> known) throws IOException {
        String text = asText(what).strip();
        return known.stream()
                .filter(text::equalsIgnoreCase)
                .min(Comparator.comparing(word -> !word.equals(text)))
                .orElseThrow(() -> place().error(Spelling.unknown(what, text, known)));
    }

    /** Returns the choice whose label this value is, as {@link #asOneOf(String, List)} finds it. */
    default <T> T asOneOf(String what, T[] choices, Function<T, String> label) throws IOException {
        List<String> labels = Stream.of(choices).map(label).toList();
        return choices[labels.indexOf(asOneOf(what, labels))];
    }

    /** Returns the items of a list. */
    default List<Node> asList(String what) throws IOException {
        if (this instanceof Sequence sequence) {
            return sequence.items();
        }
        throw mismatch(what, "a list such as [x, y]");
    }

    /** Returns this value as a mapping. */
    default Mapping asMapping(String what) throws IOException {
        if (this instanceof Mapping mapping) {
            return mapping;
        }
        throw mismatch(what, "a mapping of 'key: value' pairs");
    }

    private IOException mismatch(String what, String expected) {
        String found = this instanceof Null ? "null" : this instanceof Sequence ? "a list" : "a mapping";
        if (this instanceof Scalar scalar) {
            found = scalar.text().isEmpty() ? "empty" : Spelling.quote(scalar.text());
        }
        return place().error(what + " must be " + expected + ", but is " + found);
    }

    /**
     * A word, number or string, as it was written: {@code no}, {@code 01} and {@code 1e3} are text.
     *
     * @param nullUnlessName whether it is an unquoted {@code Null}, {@code NULL} or nothing at all, which YAML reads as
     *     null but which a file may also use as a name
     */
    record Scalar(SourceLocation place, String text, boolean nullUnlessName) implements Node {
        /** Makes a scalar that is text in any case. */
        public Scalar(SourceLocation place, String text) {
            this(place, text, false);
        }
    }

    /** An unquoted {@code null} or {@code ~}, or a value tagged {@code !!null}. */
    record Null(SourceLocation place) implements Node {}

    /** A list. */
    record Sequence(SourceLocation place, List<Node> items) implements Node {
        /** Copies the items. */
        public Sequence {
            items = List.copyOf(items);
        }
    }

    /** A key and its value. */
    record Entry(Scalar key, Node value) {}

    /** Entries by their keys, in the order of the file. Keys are in Unicode form NFC. */
    record Mapping(SourceLocation place, Map<String, Entry> entries) implements Node {
        /** Copies the entries. */
        public Mapping {
            entries = Collections.unmodifiableMap(new LinkedHashMap<>(entries));
        }

        /** Returns the value of an optional key. */
        public Optional<Node> find(String key) {
            return Optional.ofNullable(entries.get(key)).map(Entry::value);
        }

        /** Returns the value of an optional key, unless it is null or blank. */
        public Optional<Node> filled(String key) {
            return find(key)
                    .filter(node -> !(node instanceof Null
                            || (node instanceof Scalar scalar && scalar.text().isBlank())));
        }

        /** Returns the value of a key, or refuses the mapping for lacking it. */
        public Node get(String key) throws IOException {
            return find(key).orElseThrow(() -> place.error("the key '" + key + "' is missing"));
        }

        /** Refuses a mapping whose {@code format} is given and is not 1, the only format so far. */
        public void checkFormat() throws IOException {
            Node format = find("format").orElse(new Scalar(place, "1"));
            if (!(format instanceof Scalar scalar && scalar.text().matches("\\d+(\\.\\d+)?"))) {
                throw format.mismatch("'format'", "1");
            }
            String number = scalar.text();
            if (!number.equals("1") && !number.equals("1.0")) {
                throw format.place()
                        .error("the file has format " + Spelling.quote(number)
                                + ", but this version of Deuce reads only format 1");
            }
        }

        /** Refuses every key but the given ones and the writer's own, which start with {@code x-}. */
        public void allowOnly(String... keys) throws IOException {
            List<String> known = List.of(keys);
            for (Entry entry : entries.values()) {
                Scalar key = entry.key();
                if (!known.contains(key.text()) && !key.text().startsWith("x-")) {
                    throw key.place().error(Spelling.unknown("key", key.text(), known));
                }
            }
        }
    }
}
