package dev.deuce.codings.store.sequences;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Finds the sequences in the lines of one format. */
interface SequenceRecords {
    /** Where a sequence or its header begins, and its name if it has one. */
    record Heading(long line, @Nullable String name) {}

    /** Goes on to the next sequence, once all of the present one is read. Returns null at the end. */
    @Nullable
    Heading next() throws IOException;

    /**
     * Returns more symbols of the present sequence, perhaps none, or null at its end.
     *
     * @param skipsText whether to leave out lines of other text inside a record
     */
    @Nullable
    String symbols(boolean skipsText) throws IOException;
}
