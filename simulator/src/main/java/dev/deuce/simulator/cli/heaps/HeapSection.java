package dev.deuce.simulator.cli.heaps;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A part of the output of {@code heaps}. */
interface HeapSection {
    void print(PrintWriter out, HeapPhrases words);

    /** Adds this part's keys to the JSON object. */
    void addTo(Map<String, @Nullable Object> json);

    /** A start for {@code --explain}, and whether to show its blunders in place of its winning strategy. */
    record StartToExplain(List<Long> parameters, boolean forBlunder) {}

    /** A part that can be the whole result, and so has a CSV form. */
    interface Main extends HeapSection {
        void printCsv(PrintWriter out) throws IOException;

        /** What the reader should know before relying on the result. */
        List<String> warnings(HeapPhrases words);

        /** The starts that {@code --explain} shows. */
        Stream<StartToExplain> startsToExplain();
    }
}
