package dev.deuce.core.game.heaps.words;

import static java.util.Map.entry;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words of the notation. Each has a Russian spelling, which means the same in every rule and question. */
public final class Keywords {
    public static final Map<String, String> RUSSIAN = Map.ofEntries(
            entry("and", "и"),
            entry("or", "или"),
            entry("not", "не"),
            entry("if", "если"),
            entry("for", "для"),
            entry("once", "однажды"),
            entry("pass", "пропуск"),
            entry("sum", "сумма"),
            entry("product", "произведение"),
            entry("min", "мин"),
            entry("max", "макс"),
            entry("sqrt", "корень"),
            entry("abs", "модуль"),
            entry("ceil", "вверх"),
            entry("floor", "вниз"),
            entry("all", "все"),
            entry("count", "сколько"),
            entry("draw", "ничья"),
            entry("blunder", "неудачный"),
            entry("overshoot", "перебор"));

    private static final Pattern WORD = Pattern.compile("[a-z]+");

    private Keywords() {}

    /** Returns a text in the notation as each language spells it. */
    public static Phrase spelled(String notation) {
        StringBuilder russian = new StringBuilder();
        int copied = 0;
        for (Matcher word = WORD.matcher(notation); word.find(); copied = word.end()) {
            russian.append(notation, copied, word.start()).append(RUSSIAN.getOrDefault(word.group(), word.group()));
        }
        return Phrase.of(notation, russian + notation.substring(copied));
    }
}
