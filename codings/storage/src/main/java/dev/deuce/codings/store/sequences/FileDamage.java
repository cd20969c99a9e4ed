package dev.deuce.codings.store.sequences;

import java.util.ArrayList;
import java.util.List;

/** What is wrong with a file, in a few sentences however much it is. */
final class FileDamage {
    private static final int MOST_NAMED = 5;

    private final List<String> named = new ArrayList<>();
    private long count;

    void add(long line, String what) {
        if (count++ < MOST_NAMED) {
            named.add("line " + line + ": " + what);
        }
    }

    List<String> sentences() {
        List<String> sentences = new ArrayList<>(named);
        if (count > MOST_NAMED) {
            sentences.add("further damaged places: " + (count - MOST_NAMED));
        }
        return sentences;
    }
}
