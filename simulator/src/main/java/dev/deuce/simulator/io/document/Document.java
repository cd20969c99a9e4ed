package dev.deuce.simulator.io.document;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Reads one YAML or JSON document into {@link Node}s, which keep every scalar as text and know their places. */
public final class Document {
    /** The most bytes of a file. */
    public static final int MAX_BYTES = 4 << 20;

    /** The most lists and mappings inside one another. */
    public static final int MAX_DEPTH = 16;

    /** The most values of a document, counting a YAML alias as all that it stands for. */
    public static final int MAX_VALUES = 1_500_000;

    static final String TOO_DEEP = "lists and mappings are nested deeper than the limit of " + MAX_DEPTH;
    static final String SECOND_DOCUMENT = "a second document starts here; a file holds only one";

    private Document() {}

    /**
     * Reads a {@link TextFile}: as JSON if its name ends in {@code .json} or it begins like a JSON object, and
     * otherwise as YAML.
     *
     * @throws IOException with the place and the cause, if the file is malformed, repeats a key or passes a limit
     */
    public static Node read(Path file) throws IOException {
        String name = file.toString();
        String text = TextFile.read(file, MAX_BYTES);
        boolean json = name.matches("(?is).*\\.json")
                || (!name.matches("(?is).*\\.ya?ml") && text.matches("(?s)\\s*+\\{\\s*+\".*"));
        return root(name, json ? JsonReader.read(name, text) : YamlReader.read(name, text));
    }

    /**
     * Reads a {@link TextFile} of at most so many bytes as JSON, whatever its name.
     *
     * @throws IOException with the place and the cause, if the file is malformed, repeats a key or passes a limit
     */
    public static Node readJson(Path file, int maxBytes) throws IOException {
        return parseJson(file.toString(), TextFile.read(file, maxBytes));
    }

    static Node parseJson(String name, String text) throws IOException {
        return root(name, JsonReader.read(name, text));
    }

    /** Returns the name of a file without the ending of its format. */
    static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)\\.(ya?ml|json)$", "");
    }

    static void checkLimits(SourceLocation place, int depth, int values) throws IOException {
        if (depth > MAX_DEPTH) {
            throw place.error(TOO_DEEP);
        }
        if (values > MAX_VALUES) {
            throw place.error("the file has more values than the limit of " + MAX_VALUES);
        }
    }

    private static Node root(String name, Optional<Node> root) throws IOException {
        return root.orElseThrow(() -> new SourceLocation(name, 1, 1).error("the file is empty"));
    }
}
