package dev.deuce.simulator.internal.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;

/** Turns JSON tokens into a tree. Comments and trailing commas, common in typed files, are accepted. */
final class JsonReader {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private JsonReader() {}

    static void read(String file, String text, TreeBuilder tree) throws IOException {
        try (JsonParser parser = FACTORY.createParser(text)) {
            try {
                for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                    SourceLocation place = place(file, parser.currentTokenLocation());
                    switch (token) {
                        case START_OBJECT, START_ARRAY -> tree.begin(place, token == JsonToken.START_OBJECT);
                        case END_OBJECT, END_ARRAY -> tree.end();
                        case VALUE_NULL -> tree.add(new Node.Null(place));
                        default -> tree.add(new Node.Scalar(place, parser.getText()));
                    }
                }
            } catch (JsonProcessingException e) {
                JsonLocation location = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
                throw place(file, location).error("not valid JSON: " + forUsers(e.getOriginalMessage()));
            }
        }
    }

    /** Drops what Jackson says about its own settings. */
    private static String forUsers(String message) {
        return message.replaceAll("\\[Source: [^;]*; line: (\\d+), column: (\\d+)]", "line $1, column $2")
                .replaceAll(": enable `.*|, from `[^`]*`", "");
    }

    private static SourceLocation place(String file, JsonLocation location) {
        return new SourceLocation(file, location.getLineNr(), Math.max(1, location.getColumnNr()));
    }
}
