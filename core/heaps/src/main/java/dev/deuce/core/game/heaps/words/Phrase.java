package dev.deuce.core.game.heaps.words;

import dev.deuce.core.game.GameTooLargeException;
import java.util.List;
import java.util.Optional;

/**
 * A text in both languages. Each {@code %s} stands for the next argument, which may be a phrase itself. An error made
 * from a phrase has the English message, and keeps the phrase for whoever shows it.
 */
public record Phrase(String english, String russian, List<Object> arguments) {
    private static final String GAP = "%s";

    /** Carries a phrase as the cause of an exception, whose own type is API. */
    private static final class Reason extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Phrase phrase;

        Reason(Phrase phrase) {
            super(null, null, false, false);
            this.phrase = phrase;
        }
    }

    public Phrase {
        if (english.split(GAP, -1).length != russian.split(GAP, -1).length) {
            throw new IllegalStateException("the languages take different arguments: " + english);
        }
    }

    public static Phrase of(String english, String russian, Object... arguments) {
        return new Phrase(english, russian, List.of(arguments));
    }

    /** Returns what an error says. One that was not made from a phrase reads the same in both languages. */
    public static Phrase of(IllegalArgumentException error) {
        return Optional.ofNullable(error.getCause() instanceof Reason reason ? reason.phrase : null)
                .orElseGet(() -> verbatim(String.valueOf(error.getMessage())));
    }

    /** Returns a value's text, for both languages. */
    public static Phrase verbatim(Object value) {
        return of(GAP, GAP, value);
    }

    public Phrase with(Object... values) {
        return of(english, russian, values);
    }

    public String in(Language language) {
        String[] parts = (language == Language.RU ? russian : english).split(GAP, -1);
        StringBuilder text = new StringBuilder(parts[0]);
        for (int i = 1; i < parts.length; i++) {
            Object argument = arguments.get(i - 1);
            text.append(argument instanceof Phrase inner ? inner.in(language) : argument)
                    .append(parts[i]);
        }
        return text.toString();
    }

    public IllegalArgumentException invalid() {
        return new IllegalArgumentException(in(Language.EN), new Reason(this));
    }

    public GameTooLargeException tooLarge() {
        GameTooLargeException error = new GameTooLargeException(in(Language.EN));
        error.initCause(new Reason(this));
        return error;
    }
}
