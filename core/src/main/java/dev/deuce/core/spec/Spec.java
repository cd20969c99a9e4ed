package dev.deuce.core.spec;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * A name with optional parameters, written {@code name} or {@code name:key=value,key=value}.
 *
 * @param name what is chosen
 * @param parameters the values by key, in the order of the keys
 */
public record Spec(String name, Map<String, String> parameters) {
    /** Copies the parameters. */
    public Spec {
        parameters = Collections.unmodifiableSortedMap(new TreeMap<>(parameters));
    }

    /**
     * Reads a spec. Spaces around its parts are ignored.
     *
     * @throws IllegalArgumentException if the name is missing, or a parameter is malformed or repeated
     */
    public static Spec parse(String text) {
        int colon = text.indexOf(':');
        String name = (colon < 0 ? text : text.substring(0, colon)).strip();
        if (name.isEmpty()) {
            throw new IllegalArgumentException("'" + text + "' has no name; write name or name:key=value,key=value");
        }
        Map<String, String> parameters = new TreeMap<>();
        for (String pair : colon < 0 ? new String[0] : text.substring(colon + 1).split(",", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length < 2 || parts[0].isBlank() || parts[1].isBlank()) {
                throw new IllegalArgumentException(name + ": '" + pair.strip() + "' is not of the form key=value");
            }
            if (parameters.put(parts[0].strip(), parts[1].strip()) != null) {
                throw new IllegalArgumentException(name + ": the parameter '" + parts[0].strip() + "' is given twice");
            }
        }
        return new Spec(name, parameters);
    }

    /**
     * Refuses every parameter but the given ones.
     *
     * @throws IllegalArgumentException naming the unknown parameter and the known ones
     */
    public void allowOnly(String... keys) {
        for (String key : parameters.keySet()) {
            if (!List.of(keys).contains(key)) {
                String known = keys.length == 0 ? "it takes none" : "it takes " + String.join(", ", keys);
                throw new IllegalArgumentException(name + " has no parameter '" + key + "'; " + known);
            }
        }
    }

    /**
     * Returns a parameter as a whole number, or nothing if it is not given.
     *
     * @throws IllegalArgumentException if the value is not a whole number
     */
    public OptionalInt integer(String key) {
        String value = parameters.get(key);
        try {
            return value == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(value));
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(
                    name + ": " + key + " must be a whole number of at most nine digits, not '" + value + "'", e);
        }
    }

    /**
     * Returns a parameter such as {@code 0.24} or {@code 1e-3} as a number, or nothing if it is not given.
     *
     * @throws IllegalArgumentException if the value is not a decimal number that a {@code double} can hold
     */
    public OptionalDouble decimal(String key) {
        String value = parameters.get(key);
        if (value == null) {
            return OptionalDouble.empty();
        }
        // Double.parseDouble alone would also take NaN, 0x1p3 and 2f.
        if (!value.matches("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?")
                || Double.isInfinite(Double.parseDouble(value))) {
            throw new IllegalArgumentException(
                    name + ": " + key + " must be a number such as 0.25, not '" + value + "'");
        }
        return OptionalDouble.of(Double.parseDouble(value));
    }

    /** Returns a parameter as it was written, or nothing if it is not given. It cannot hold a comma. */
    public Optional<String> text(String key) {
        return Optional.ofNullable(parameters.get(key));
    }

    /** Returns the text that {@link #parse} reads. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(",", name + ":", "").setEmptyValue(name);
        parameters.forEach((key, value) -> text.add(key + "=" + value));
        return text.toString();
    }
}
