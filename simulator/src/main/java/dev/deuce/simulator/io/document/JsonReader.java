package dev.deuce.simulator.io.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads JSON with Jackson's parser, since its own trees keep neither the place of a value nor the spelling of a number.
 * Comments and trailing commas, common in typed files, are accepted.
 */
final class JsonReader {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final String file;
    private final JsonParser parser;
    private int values;

    private JsonReader(String file, JsonParser parser) {
        this.file = file;
        this.parser = parser;
    }

    static Optional<Node> read(String file, String text) throws IOException {
        try (JsonParser parser = FACTORY.createParser(text)) {
            return new JsonReader(file, parser).onlyDocument();
        }
    }

    private Optional<Node> onlyDocument() throws IOException {
        try {
            Optional<Node> root = parser.nextToken() == null ? Optional.empty() : Optional.of(value());
            if (parser.nextToken() != null) {
                throw place(parser.currentTokenLocation()).error(Document.SECOND_DOCUMENT);
            }
            return root;
        } catch (JsonProcessingException e) {
            JsonLocation location = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
            throw place(location).error("not valid JSON: " + forUsers(e.getOriginalMessage()));
        }
    }

    /** Reads the key or the value that starts at the current token. */
    private Node value() throws IOException {
        SourceLocation place = place(parser.currentTokenLocation());
        Document.checkLimits(place, parser.getParsingContext().getNestingDepth(), ++values);
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            List<Node> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value());
            }
            return new Node.Sequence(place, items);
        }
        if (parser.hasToken(JsonToken.START_OBJECT)) {
            MappingBuilder mapping = new MappingBuilder();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                Node key = value();
                parser.nextToken();
                mapping.put(key, value());
            }
            return mapping.build(place);
        }
        return parser.hasToken(JsonToken.VALUE_NULL) ? new Node.Null(place) : new Node.Scalar(place, parser.getText());
    }

    /** Drops what Jackson says about its own settings. */
    private static String forUsers(String message) {
        return message.replaceAll("\\[Source: [^;]*; line: (\\d+), column: (\\d+)]", "line $1, column $2")
                .replaceAll(": enable `.*|, from `[^`]*`", "");
    }

    private SourceLocation place(JsonLocation location) {
        return new SourceLocation(file, location.getLineNr(), Math.max(1, location.getColumnNr()));
    }
}
