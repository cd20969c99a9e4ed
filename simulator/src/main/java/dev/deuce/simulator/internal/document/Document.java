package dev.deuce.simulator.internal.document;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Reads one YAML or JSON document into {@link Node}s, which keep every scalar as text and know their places. */
public final class Document {
    /** The most bytes of a file. */
    public static final int MAX_BYTES = 4 << 20;

    /** The most lists and mappings inside one another. */
    public static final int MAX_DEPTH = 16;

    /** The most values of a document, counting a YAML alias as all that it stands for. */
    public static final int MAX_VALUES = 1_500_000;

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
        TreeBuilder tree = new TreeBuilder();
        if (name.toLowerCase(Locale.ROOT).endsWith(".json") || (!isNamedYaml(name) && beginsLikeJson(text))) {
            JsonReader.read(name, text, tree);
        } else {
            YamlReader.read(name, text, tree);
        }
        return root(name, tree);
    }

    /**
     * Reads a {@link TextFile} of at most so many bytes as JSON, whatever its name.
     *
     * @throws IOException with the place and the cause, if the file is malformed, repeats a key or passes a limit
     */
    public static Node readJson(Path file, int maxBytes) throws IOException {
        TreeBuilder tree = new TreeBuilder();
        JsonReader.read(file.toString(), TextFile.read(file, maxBytes), tree);
        return root(file.toString(), tree);
    }

    private static Node root(String name, TreeBuilder tree) throws IOException {
        return tree.root().orElseThrow(() -> new SourceLocation(name, 1, 1).error("the file is empty"));
    }

    private static boolean isNamedYaml(String name) {
        return name.matches("(?is).*\\.ya?ml");
    }

    private static boolean beginsLikeJson(String text) {
        return text.matches("(?s)\\s*+\\{\\s*+\".*");
    }
}
