package dev.deuce.simulator.io.document;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A file that {@link Json#print} wrote. Jackson binds it to a record, and an error names the file, line and cause.
 * Unknown keys are ignored, null counts as a missing key, and a missing list is empty.
 */
public record SavedJson(Node.Mapping root) {
    /** Room for the rules of the largest channel, in UTF-16. */
    private static final int MAX_BYTES = 256 << 20;

    /**
     * Reads a file.
     *
     * @param kind what messages call such a file
     * @param keys those that tell it from other results
     * @throws IOException if it is malformed, of a later format or of another kind
     */
    public static SavedJson read(Path file, String kind, String... keys) throws IOException {
        Node root;
        try {
            root = Document.readJson(file, MAX_BYTES);
        } catch (IOException e) {
            throw Files.exists(file) ? new IOException(e.getMessage() + "; expected " + kind, e) : e;
        }
        if (root instanceof Node.Mapping mapping && mapping.find("format").isPresent()) {
            mapping.checkFormat();
            if (mapping.entries().keySet().containsAll(List.of(keys))) {
                return new SavedJson(mapping);
            }
        }
        throw new IOException(file + ": this JSON is not " + kind);
    }

    /** Returns the file as a record, or refuses a value of the wrong type or a missing key that is required. */
    public <T> T as(Class<T> type) throws IOException {
        try {
            return Json.MAPPER.treeToValue(tree(root), type);
        } catch (JsonMappingException e) {
            Node node = root;
            String key = "";
            for (JsonMappingException.Reference step : e.getPath()) {
                if (node instanceof Node.Sequence list) {
                    node = list.items().get(step.getIndex());
                } else {
                    key = step.getFieldName();
                    node = node.asMapping("a value").get(key);
                }
            }
            throw node.place().error(cause(e, node, "'" + key + "'"));
        }
    }

    private static String cause(JsonMappingException e, Node node, String key) {
        if (e instanceof InvalidFormatException badKey && node instanceof Node.Mapping) {
            return key + " cannot have the key " + Spelling.quote(String.valueOf(badKey.getValue()));
        }
        if (node instanceof Node.Scalar scalar) {
            return key + " cannot be " + Spelling.quote(scalar.text());
        }
        return key + " cannot be "
                + (node instanceof Node.Null ? "null" : node instanceof Node.Mapping ? "a mapping" : "a list");
    }

    private static JsonNode tree(Node node) {
        if (node instanceof Node.Mapping mapping) {
            ObjectNode object = Json.MAPPER.createObjectNode();
            mapping.entries().forEach((key, entry) -> {
                if (!(entry.value() instanceof Node.Null)) {
                    object.set(key, tree(entry.value()));
                }
            });
            return object;
        }
        if (node instanceof Node.Sequence list) {
            return Json.MAPPER
                    .createArrayNode()
                    .addAll(list.items().stream().map(SavedJson::tree).toList());
        }
        // No list may hold null, and no type accepts this empty list in its place.
        return node instanceof Node.Scalar scalar ? new TextNode(scalar.text()) : Json.MAPPER.createArrayNode();
    }
}
