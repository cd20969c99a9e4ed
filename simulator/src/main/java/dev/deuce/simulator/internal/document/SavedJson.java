package dev.deuce.simulator.internal.document;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON of saved files: one object that starts with the number of its format. */
public final class SavedJson {
    /** The version of the format. */
    public static final int FORMAT = 1;

    /** Room for the rules of the largest channel, in UTF-16. */
    private static final int MAX_BYTES = 256 << 20;

    private static final ObjectWriter WRITER = new ObjectMapper()
            .writer(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")))
            .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET);

    private SavedJson() {}

    public static void write(Writer out, Map<String, ? extends @Nullable Object> fields) throws IOException {
        Map<String, @Nullable Object> all = new LinkedHashMap<>();
        all.put("format", FORMAT);
        all.putAll(fields);
        WRITER.writeValue(out, all);
        out.write('\n');
    }

    /** Refuses a file that lacks the keys that mark its kind. */
    public static Node.Mapping read(Path file, String kind, String... marks) throws IOException {
        Node root;
        try {
            root = Document.readJson(file, MAX_BYTES);
        } catch (IOException e) {
            throw Files.exists(file) ? new IOException(e.getMessage() + "; expected " + kind, e) : e;
        }
        if (root instanceof Node.Mapping mapping && mapping.find("format").isPresent()) {
            mapping.checkFormat();
            if (mapping.entries().keySet().containsAll(List.of(marks))) {
                return mapping;
            }
        }
        throw new IOException(file + ": this JSON is not " + kind);
    }
}
