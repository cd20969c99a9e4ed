package dev.deuce.codings.store;

import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Random;

/** A code, used on arrays and strings. */
record Stored(StorageCode code) {
    static final Constraint WINDOW_10 = Constraint.named("dna:run=3,window=10,gc=40-60");
    static final Stored DNA = under(WINDOW_10);

    static Stored under(Constraint constraint) {
        return new Stored(StorageCode.of(Automaton.of(constraint)));
    }

    static byte[] randomFile(int length, long seed) {
        byte[] file = new byte[length];
        new Random(seed).nextBytes(file);
        return file;
    }

    String sequence(byte[] file) throws IOException {
        StringWriter symbols = new StringWriter();
        code.encode(new ByteArrayInputStream(file), symbols);
        return symbols.toString();
    }

    List<String> blocks(byte[] file, int length, double redundancy) throws IOException {
        return blocks(file, length, redundancy, StorageCode.DEFAULT_REPAIR);
    }

    List<String> blocks(byte[] file, int length, double redundancy, double repair) throws IOException {
        List<String> blocks = new ArrayList<>();
        code.encodeBlocks(
                () -> new ByteArrayInputStream(file), length, redundancy, repair, (n, block) -> blocks.add(block));
        return blocks;
    }

    byte[] file(String sequence) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        code.decode(new StringReader(sequence), file);
        return file.toByteArray();
    }

    byte[] file(List<String> reads) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        decode(reads, file);
        return file.toByteArray();
    }

    Decoded decode(List<String> reads, OutputStream file) throws IOException {
        Iterator<String> next = reads.iterator();
        return code.decodeBlocks(() -> next.hasNext() ? next.next() : null, file);
    }

    Pool pool(List<String> reads) throws IOException {
        return pool(reads, ReadOptions.DEFAULT);
    }

    Pool pool(List<String> reads, ReadOptions options) throws IOException {
        Iterator<String> next = reads.iterator();
        return code.collect(() -> next.hasNext() ? next.next() : null, options);
    }

    static byte[] only(Pool pool) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        pool.restore(file);
        return file.toByteArray();
    }
}
