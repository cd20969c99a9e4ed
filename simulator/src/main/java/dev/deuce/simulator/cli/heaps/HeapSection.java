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

    /** A start, and whether it is the unlucky moves that matter in it. */
    record Notable(List<Long> parameters, boolean forBlunder) {}

    /** A part that can be the whole result, and so has a form as a table. */
    interface Main extends HeapSection {
        void printCsv(PrintWriter out) throws IOException;

        /** What the reader should know before relying on the result. */
        List<String> warnings(HeapPhrases words);

        /** The starts that the result singles out. */
        Stream<Notable> notableStarts();
    }
}
