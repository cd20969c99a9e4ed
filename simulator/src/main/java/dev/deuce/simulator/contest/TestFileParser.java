package dev.deuce.simulator.contest;

import dev.deuce.core.coding.Bits;
import dev.deuce.simulator.internal.document.SourceLocation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a test file word by word, as a contest's checker does, and knows the place of each word. */
final class TestFileParser {
    private static final Pattern WORD = Pattern.compile("[^\\h\\v\\uFEFF]+");

    private final String name;
    private final String text;
    private final Matcher words;
    private int offset;

    /** Takes text whose lines end in LF. */
    TestFileParser(String name, String text) {
        this.name = name;
        this.text = text;
        words = WORD.matcher(text);
    }

    TestFile parse() throws IOException {
        int length = number("the length n", TestFile.MAX_BITS);
        int count = number("the number of cases t", TestFile.MAX_CASES);
        List<TestFile.Case> cases = new ArrayList<>();
        for (int i = 1; i <= count; i++) {
            cases.add(new TestFile.Case(
                    bits("A's string of case " + i, length), bits("B's string of case " + i, length)));
        }
        if (words.find()) {
            offset = words.start();
            throw error("t is " + count + ", but more follows the last case: " + Tokens.quote(words.group()));
        }
        return new TestFile(cases);
    }

    private int number(String what, int most) throws IOException {
        String word = word(what);
        int value = word.matches("[0-9]{1,9}") ? Integer.parseInt(word) : 0;
        if (value < 1 || value > most) {
            throw error(what + " is a whole number from 1 to " + most + ", not " + Tokens.quote(word));
        }
        return value;
    }

    private Bits bits(String what, int length) throws IOException {
        Bits bits;
        try {
            bits = Bits.parse(word(what));
        } catch (IllegalArgumentException e) {
            throw error(what + ": " + e.getMessage());
        }
        if (bits.length() != length) {
            throw error(what + " has length " + bits.length() + ", but n is " + length);
        }
        return bits;
    }

    private String word(String what) throws IOException {
        if (!words.find()) {
            offset = text.length();
            throw error("the file ends before " + what);
        }
        offset = words.start();
        return words.group();
    }

    private IOException error(String cause) {
        int line = (int) text.chars().limit(offset).filter(c -> c == '\n').count() + 1;
        return new SourceLocation(name, line, offset - text.lastIndexOf('\n', offset - 1)).error(cause);
    }
}
