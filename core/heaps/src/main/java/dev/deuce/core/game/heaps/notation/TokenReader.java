package dev.deuce.core.game.heaps.notation;

import dev.deuce.core.game.heaps.words.Keywords;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Hands a parser the tokens of one rule, and makes errors that point at a token with a caret. */
public final class TokenReader {
    private static final int MAX_LENGTH = 1000;
    private static final int MAX_NESTING = 50;
    private static final int SHOWN_AROUND = 50;

    private final String text;
    private final Phrase kind;
    private final String examples;
    private final List<Lexer.Token> tokens;
    private int next;
    private int nesting;

    public TokenReader(String text, Phrase kind, String examples) {
        this.text = text;
        this.kind = kind;
        this.examples = examples;
        if (text.length() > MAX_LENGTH) {
            throw error(
                    new Lexer.Token("", "", MAX_LENGTH),
                    Phrase.of(
                            "a rule has at most %s characters",
                            "в правиле может быть не больше %s знаков", MAX_LENGTH));
        }
        tokens = Lexer.tokens(text);
    }

    public Lexer.Token peek() {
        return peek(0);
    }

    public Lexer.Token peek(int ahead) {
        return tokens.get(Math.min(next + ahead, tokens.size() - 1));
    }

    public List<Lexer.Token> rest() {
        return tokens.subList(next, tokens.size());
    }

    public Lexer.Token take() {
        Lexer.Token token = peek();
        next = Math.min(next + 1, tokens.size() - 1);
        return token;
    }

    /** Takes the next token if it is the given one. */
    public boolean accept(String wanted) {
        boolean found = peek().text().equals(wanted);
        if (found) {
            take();
        }
        return found;
    }

    public void expect(String wanted) {
        if (!accept(wanted)) {
            throw expected(Phrase.of("'%s'", "«%s»", wanted));
        }
    }

    /** Reads on as if the user had typed a token here. */
    public void insert(String implied) {
        tokens.add(next, new Lexer.Token(implied, implied, peek().at()));
    }

    public long number() {
        if (!peek().isNumber()) {
            throw expected(Phrase.of("a whole number", "целое число"));
        }
        Lexer.Token token = take();
        try {
            return Long.parseLong(token.text());
        } catch (NumberFormatException e) {
            throw error(
                    token,
                    Phrase.of(
                            "overflow: numbers end at %s",
                            "переполнение: числа не могут быть больше %s", Long.MAX_VALUE));
        }
    }

    public void end() {
        if (!peek().text().isEmpty()) {
            throw expected(Phrase.of("an operator or the end", "знак действия или ничего"));
        }
    }

    /** Parses one or more parts with a separator between them. */
    public <T> List<T> separatedBy(String separator, Supplier<T> part) {
        List<T> parts = new ArrayList<>();
        do {
            parts.add(part.get());
        } while (accept(separator));
        return parts;
    }

    /** Parses a part that may contain itself. */
    public <T> T nested(Supplier<T> part) {
        if (++nesting > MAX_NESTING) {
            throw error(
                    peek(),
                    Phrase.of("a rule nests at most %s deep", "вложенность не может быть глубже %s", MAX_NESTING));
        }
        T parsed = part.get();
        nesting--;
        return parsed;
    }

    public String tidyText() {
        return printable(text).strip().replaceAll(" +", " ");
    }

    public IllegalArgumentException expected(Phrase what) {
        String typed = peek().typed();
        return error(
                peek(),
                switch (typed) {
                    case "" -> Phrase.of("expected %s, but nothing follows", "дальше нужно написать %s", what);
                    case "." ->
                        Phrase.of(
                                "numbers are whole; write 1.5 times as *3/2, and a range as 1..5",
                                "числа здесь целые; «в 1,5 раза» пишется как *3/2, а диапазон как 1..5");
                    case "\uFFFD" ->
                        Phrase.of(
                                "this character was lost on its way in; use a UTF-8 locale, or ASCII",
                                "этот знак потерян при вводе; включите UTF-8 или пишите латиницей");
                    default ->
                        Phrase.of(
                                "expected %s, not '%s'", "здесь нужно написать %s, а не «%s»", what, printable(typed));
                });
    }

    public IllegalArgumentException error(Lexer.Token place, Phrase problem) {
        int from = Math.max(0, place.at() - SHOWN_AROUND);
        int to = Math.min(text.length(), place.at() + SHOWN_AROUND);
        String before = (from > 0 ? "..." : "") + printable(text.substring(from, place.at()));
        String after = printable(text.substring(place.at(), to)) + (to < text.length() ? "..." : "");
        String pointed =
                "\n    " + before + after + "\n    " + " ".repeat(before.codePointCount(0, before.length())) + "^\n";
        return Phrase.of(
                        "cannot read the %s: %s%sFor example:  %s",
                        "не удаётся прочитать %s: %s%sНапример:  %s",
                        kind,
                        problem,
                        pointed,
                        Keywords.spelled(examples))
                .invalid();
    }

    private static String printable(String typed) {
        return typed.replaceAll("[\\p{C}\\p{Z}]", " ");
    }
}
