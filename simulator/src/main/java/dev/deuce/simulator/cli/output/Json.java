package dev.deuce.simulator.cli.output;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Writes one JSON object that starts with the version of the format. */
public final class Json {
    private static final int FORMAT = 1;

    private final PrintWriter out;
    private final JsonGenerator generator;

    /** Opens the object, for a result that is too long to be held in memory. */
    public Json(PrintWriter out) throws IOException {
        this.out = out;
        generator = new ObjectMapper().createGenerator(out).useDefaultPrettyPrinter();
        generator.disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM);
        generator.writeStartObject();
        generator.writeNumberField("format", FORMAT);
    }

    /** Prints a whole object. Values are maps, lists, text, numbers, booleans or null. */
    public static void print(PrintWriter out, Map<String, ? extends @Nullable Object> fields) throws IOException {
        new Json(out).finish(fields);
    }

    public static @Nullable Long orNull(OptionalLong value) {
        return value.isPresent() ? value.getAsLong() : null;
    }

    public JsonGenerator generator() {
        return generator;
    }

    /** Writes the last fields and closes the object. */
    public void finish(Map<String, ? extends @Nullable Object> fields) throws IOException {
        for (String key : fields.keySet()) {
            generator.writeObjectField(key, fields.get(key));
        }
        generator.writeEndObject();
        generator.flush();
        out.println();
    }
}
