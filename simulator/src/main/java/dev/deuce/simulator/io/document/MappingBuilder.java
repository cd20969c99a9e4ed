package dev.deuce.simulator.io.document;

import java.io.IOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects the entries of a mapping in the order of the file, and refuses a key that is written twice. */
final class MappingBuilder {
    private final Map<String, Node.Entry> entries = new LinkedHashMap<>();
    private final Map<String, Integer> lineOfKey = new HashMap<>();

    void put(Node key, Node value) throws IOException {
        String text = Normalizer.normalize(key.asName("a key"), Normalizer.Form.NFC);
        Integer earlier = lineOfKey.put(text, key.place().line());
        if (earlier != null) {
            throw key.place().error("duplicate key " + Spelling.quote(text) + ", first given on line " + earlier);
        }
        entries.put(text, new Node.Entry(new Node.Scalar(key.place(), text), value));
    }

    /** Takes the value of YAML's merge key. A key that is written out, or was merged earlier, keeps its value. */
    void merge(Node sources) throws IOException {
        for (Node source : sources instanceof Node.Sequence list ? list.items() : List.of(sources)) {
            source.asMapping("what '<<' merges").entries().forEach(entries::putIfAbsent);
        }
    }

    Node.Mapping build(SourceLocation place) {
        return new Node.Mapping(place, entries);
    }
}
