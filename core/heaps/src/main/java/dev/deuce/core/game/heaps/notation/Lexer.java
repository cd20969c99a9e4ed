package dev.deuce.core.game.heaps.notation;

import dev.deuce.core.game.heaps.words.Keywords;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a rule into numbers, words and signs, and normalises case, synonyms and Cyrillic look-alike letters. */
public final class Lexer {
    /**
     * A number, word or sign.
     *
     * @param text in lower case and in its usual spelling; empty at the end
     * @param typed as the user wrote it
     * @param at the index in the rule
     */
    public record Token(String text, String typed, int at) {
        public boolean isNumber() {
            return !text.isEmpty() && text.charAt(0) >= '0' && text.charAt(0) <= '9';
        }

        /** How the token changes the depth of parentheses. */
        public int nesting() {
            return text.equals("(") ? 1 : text.equals(")") ? -1 : 0;
        }

        public boolean isWord() {
            return !text.isEmpty() && Character.isLetter(text.charAt(0));
        }
    }

    private static final String SPACE = "[\\s\\p{Z}\\p{Cf}]";
    private static final Pattern TOKEN = Pattern.compile("[0-9]++(?:(?:_|" + SPACE + ")[0-9]{3}(?![0-9]))*+|\\p{L}++"
            + "|\\.{2,3}|[<>!=]" + SPACE + "*+=|=[<>]|<>|//|\\*\\*|&&|\\|\\||[^\\s\\p{Z}\\p{Cf}]");
    private static final String CYRILLIC = "авсекморетхуѕі";
    private static final String LATIN = "abcekmopetxysi";
    private static final Map<String, String> USUAL = spellings(
            "* × · ⋅ ∗",
            "- − – — ‐ ‑",
            "/ // ÷ :",
            "% mod",
            "^ **",
            ">= ≥ ⩾ =>",
            "<= ≤ ⩽ =<",
            "= ==",
            "!= ≠ <>",
            ".. ... …",
            ", ;",
            "and & && ∧",
            "or | || ∨",
            "not ! ¬",
            "sqrt √",
            "min минимум",
            "max максимум");

    private Lexer() {}

    static List<Token> tokens(String rule) {
        List<Token> tokens = new ArrayList<>();
        for (Matcher next = TOKEN.matcher(rule); next.find(); ) {
            tokens.add(new Token(usual(next.group()), next.group(), next.start()));
        }
        tokens.add(new Token("", "", rule.stripTrailing().length()));
        return tokens;
    }

    private static String usual(String typed) {
        String lower = typed.length() == 1 ? typed : typed.replaceAll("_|" + SPACE, "");
        lower = lower.toLowerCase(Locale.ROOT);
        String known = USUAL.get(lower);
        if (known != null) {
            return known;
        }
        char[] letters = lower.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            int lookAlike = CYRILLIC.indexOf(letters[i]);
            letters[i] = lookAlike < 0 ? letters[i] : LATIN.charAt(lookAlike);
        }
        return new String(letters);
    }

    private static Map<String, String> spellings(String... groups) {
        Map<String, String> usual = new HashMap<>();
        Keywords.RUSSIAN.forEach((english, russian) -> usual.put(russian, english));
        for (String group : groups) {
            String[] spellings = group.split(" ", -1);
            Arrays.stream(spellings).forEach(spelling -> usual.put(spelling, spellings[0]));
        }
        return usual;
    }
}
