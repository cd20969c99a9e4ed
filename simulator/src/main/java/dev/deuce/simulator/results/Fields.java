package dev.deuce.simulator.results;

import dev.deuce.simulator.internal.document.Node;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The typed values of a saved JSON object. An optional key may be missing or null, and unknown keys are ignored. */
record Fields(Node.Mapping mapping) {
    Optional<Node> find(String key) {
        return mapping.find(key).filter(node -> !(node instanceof Node.Null));
    }

    String text(String key) throws IOException {
        return mapping.get(key).asText(quoted(key));
    }

    @Nullable
    String textOrNull(String key) throws IOException {
        return find(key).isPresent() ? text(key) : null;
    }

    long whole(String key, long least, long most) throws IOException {
        return mapping.get(key).asWhole(quoted(key), least, most);
    }

    long count(String key) throws IOException {
        return whole(key, 0, Long.MAX_VALUE);
    }

    OptionalLong optionalCount(String key) throws IOException {
        return find(key).isPresent() ? OptionalLong.of(count(key)) : OptionalLong.empty();
    }

    @Nullable
    Double numberOrNull(String key) throws IOException {
        return find(key).isPresent() ? mapping.get(key).asNumber(quoted(key), Long.MIN_VALUE, Long.MAX_VALUE) : null;
    }

    Fields object(String key) throws IOException {
        return new Fields(mapping.get(key).asMapping(quoted(key)));
    }

    List<Fields> objects(String key) throws IOException {
        List<Fields> objects = new ArrayList<>();
        if (find(key).isPresent()) {
            for (Node item : mapping.get(key).asList(quoted(key))) {
                objects.add(new Fields(item.asMapping("an item of " + quoted(key))));
            }
        }
        return objects;
    }

    Collection<Node.Entry> entries() {
        return mapping.entries().values();
    }

    IOException error(String cause) {
        return mapping.place().error(cause);
    }

    private static String quoted(String key) {
        return "'" + key + "'";
    }
}
