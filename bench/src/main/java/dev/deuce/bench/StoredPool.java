package dev.deuce.bench;

import dev.deuce.codings.store.Decoded;
import dev.deuce.codings.store.Encoded;
import dev.deuce.codings.store.ReadOptions;
import dev.deuce.codings.store.RestoreException;
import dev.deuce.codings.store.StorageCode;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A file of random bytes, and its strands under {@code dna:run=3}. */
final class StoredPool {
    private static final StorageCode CODE = StorageCode.of(Automaton.of(Constraint.named("dna:run=3")));

    final List<String> strands = new ArrayList<>();
    final Encoded encoded;
    private final byte[] file;

    StoredPool(int bytes, long seed, int length, double redundancy, double repair) throws IOException {
        file = new byte[bytes];
        new Random(seed).nextBytes(file);
        encoded = CODE.encodeBlocks(
                () -> new ByteArrayInputStream(file),
                length,
                redundancy,
                repair,
                (number, block) -> strands.add(block));
    }

    /** Returns what was found if some reads restore the file, and throws if they give another. */
    Optional<Decoded> restoreFrom(Iterable<String> reads, ReadOptions options) throws IOException {
        Iterator<String> next = reads.iterator();
        ByteArrayOutputStream restored = new ByteArrayOutputStream();
        try {
            Decoded found = CODE.collect(() -> next.hasNext() ? next.next() : null, options)
                    .restore(restored);
            if (!Arrays.equals(restored.toByteArray(), file)) {
                throw new IllegalStateException("a wrong file was restored");
            }
            return Optional.of(found);
        } catch (RestoreException failure) {
            return Optional.empty();
        }
    }
}
