package dev.deuce.codings.store.sequences;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;

/** All that a reader finds in a file. A sequence with a name is {@code name=symbols}. */
record ReadBack(List<String> sequences, List<String> damage) {
    static ReadBack of(String text, String alphabet) throws IOException {
        return of(text.getBytes(UTF_8), alphabet);
    }

    static ReadBack of(byte[] file, String alphabet) throws IOException {
        SequenceReader reader = new SequenceReader(new ByteArrayInputStream(file), start -> UTF_8, alphabet);
        List<String> sequences = new ArrayList<>();
        while (reader.advance()) {
            StringWriter symbols = new StringWriter();
            reader.transferTo(symbols);
            sequences.add(reader.name().map(name -> name + "=").orElse("") + symbols);
        }
        return new ReadBack(sequences, reader.damage());
    }
}
