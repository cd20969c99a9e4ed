package dev.deuce.simulator.cli.heaps;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;

/** The words of {@code heaps} in one language. */
final class HeapPhrases {
    enum Language {
        EN,
        RU
    }

    private final Properties phrases = new Properties();

    HeapPhrases(Language language) throws IOException {
        String file = "heaps-" + language.name().toLowerCase(Locale.ROOT) + ".properties";
        try (InputStream in = Objects.requireNonNull(HeapPhrases.class.getResourceAsStream(file), file)) {
            phrases.load(new InputStreamReader(in, StandardCharsets.UTF_8));
        }
    }

    String say(String key, Object... arguments) {
        return String.format(Locale.ROOT, Objects.requireNonNull(phrases.getProperty(key), key), arguments);
    }

    Set<String> keys() {
        return phrases.stringPropertyNames();
    }
}
