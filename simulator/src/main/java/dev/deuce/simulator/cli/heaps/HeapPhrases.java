package dev.deuce.simulator.cli.heaps;

import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;

/** The words of {@code heaps} in one language. */
final class HeapPhrases {
    enum Language {
        EN,
        RU
    }

    private final ResourceBundle phrases;

    HeapPhrases(Language language) {
        String name =
                HeapPhrases.class.getPackageName() + ".heaps-" + language.name().toLowerCase(Locale.ROOT);
        phrases = ResourceBundle.getBundle(name, Locale.ROOT);
    }

    String say(String key, Object... arguments) {
        return String.format(Locale.ROOT, phrases.getString(key), arguments);
    }

    Set<String> keys() {
        return phrases.keySet();
    }
}
