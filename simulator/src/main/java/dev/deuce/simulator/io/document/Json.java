package dev.deuce.simulator.io.document;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one JSON mapper. A result is a record or a map, and is written as an object that starts with its format. */
public final class Json {
    /** The number of the format. */
    public static final int FORMAT = 1;

    static final ObjectMapper MAPPER = JsonMapper.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .withConfigOverride(
                    List.class, lists -> lists.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .addModule(new SimpleModule()
                    .addDeserializer(long.class, number(BigDecimal::longValueExact))
                    .addDeserializer(Long.class, number(BigDecimal::longValueExact))
                    .addDeserializer(Double.class, number(BigDecimal::doubleValue)))
            .build();

    private Json() {}

    /** Writes a result and leaves the writer open. */
    public static void print(Writer out, Object result) throws IOException {
        Map<Object, @Nullable Object> object = new LinkedHashMap<>(Map.of("format", FORMAT));
        // A map's values are not copied, since they may be made only while they are written.
        object.putAll(result instanceof Map<?, ?> map ? map : fields(result));
        MAPPER.writer(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")))
                .writeValue(out, object);
        out.write('\n');
        out.flush();
    }

    /** Returns the fields of a record or a map, in order, as a new map of maps, lists and scalars. */
    public static Map<String, @Nullable Object> fields(Object value) {
        return MAPPER.convertValue(value, new TypeReference<Map<String, @Nullable Object>>() {});
    }

    /** Returns a value on one line. Stored digests are taken of this text, so it must never change. */
    public static String compact(Object value) throws JsonProcessingException {
        return MAPPER.writeValueAsString(value);
    }

    /** Returns a value as ASCII that cannot end an HTML element, with the same digits on every JDK. */
    public static String portable(Object value) throws JsonProcessingException {
        return MAPPER.writer()
                .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                .with(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .writeValueAsString(value)
                .replace("<", "\\u003c");
    }

    /** Returns a number as JSON has it, with null for none. */
    public static @Nullable Long orNull(OptionalLong value) {
        return value.isPresent() ? value.getAsLong() : null;
    }

    /** Reads numbers as all other files have them, so a count that a tool rewrote as 1e4 or 30.0 is still whole. */
    private static <T> JsonDeserializer<T> number(Function<BigDecimal, T> convert) {
        return new JsonDeserializer<>() {
            @Override
            public T deserialize(JsonParser json, DeserializationContext context) throws IOException {
                return convert.apply(Numbers.parse(json.getText(), Long.MIN_VALUE, Long.MAX_VALUE)
                        .orElseThrow(NumberFormatException::new));
            }
        };
    }
}
