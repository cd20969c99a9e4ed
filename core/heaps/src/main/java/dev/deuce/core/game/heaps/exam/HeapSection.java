package dev.deuce.core.game.heaps.exam;

import dev.deuce.core.game.heaps.words.Language;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A part of the answer to a task. */
public interface HeapSection {
    void print(Consumer<String> lines, Language language);

    /** Adds this part's keys to the JSON object. */
    void addTo(Map<String, @Nullable Object> json, Language language);

    /** A start to explain, and whether to show its blunders in place of its winning strategy. */
    record StartToExplain(List<Long> parameters, boolean forBlunder) {}

    /** A part that can be the whole result, and so has a CSV form. */
    interface Main extends HeapSection {
        List<String> columns();

        Stream<List<Object>> rows();

        /** What the reader should know before relying on the result. */
        List<Phrase> warnings();

        Stream<StartToExplain> startsToExplain();
    }
}
