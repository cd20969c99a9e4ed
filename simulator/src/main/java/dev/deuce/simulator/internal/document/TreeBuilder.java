package dev.deuce.simulator.internal.document;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Assembles the values that a parser meets into a tree, within the limits of a {@link Document}. */
final class TreeBuilder {
    /** A finished value, and how many values it holds, itself included. */
    record Subtree(Node node, int values) {}

    /** A collection whose end is yet to come. The children of a mapping are its keys and values in turn. */
    private record Open(SourceLocation place, boolean mapping, int valuesBefore, List<Node> children) {}

    private final Deque<Open> open = new ArrayDeque<>();
    private @Nullable Node root;
    private int values;

    void begin(SourceLocation place, boolean mapping) throws IOException {
        if (open.size() == Document.MAX_DEPTH) {
            throw place.error("lists and mappings are nested deeper than the limit of " + Document.MAX_DEPTH);
        }
        int before = values;
        count(place, 1);
        open.push(new Open(place, mapping, before, new ArrayList<>()));
    }

    Subtree end() throws IOException {
        Open ended = open.pop();
        Node node = ended.mapping() ? mapping(ended) : new Node.Sequence(ended.place(), ended.children());
        attach(node);
        return new Subtree(node, values - ended.valuesBefore());
    }

    Subtree add(Node scalar) throws IOException {
        Subtree leaf = new Subtree(scalar, 1);
        add(scalar.place(), leaf);
        return leaf;
    }

    void add(SourceLocation place, Subtree subtree) throws IOException {
        count(place, subtree.values());
        attach(subtree.node());
    }

    Optional<Node> root() {
        return Optional.ofNullable(root);
    }

    private void count(SourceLocation place, int more) throws IOException {
        if (root != null) {
            throw place.error("a second document starts here; a file holds only one");
        }
        values += more;
        if (values > Document.MAX_VALUES) {
            throw place.error("the file has more values than the limit of " + Document.MAX_VALUES);
        }
    }

    private void attach(Node node) {
        if (open.isEmpty()) {
            root = node;
        } else {
            open.element().children().add(node);
        }
    }

    private static Node mapping(Open ended) throws IOException {
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        for (Iterator<Node> children = ended.children().iterator(); children.hasNext(); ) {
            Node key = children.next();
            String text = Normalizer.normalize(key.asText("a key"), Normalizer.Form.NFC);
            Node.Entry earlier = entries.put(text, new Node.Entry(new Node.Scalar(key.place(), text), children.next()));
            if (earlier != null) {
                int line = earlier.key().place().line();
                throw key.place().error("duplicate key " + Spelling.quote(text) + ", first given on line " + line);
            }
        }
        return new Node.Mapping(ended.place(), entries);
    }
}
