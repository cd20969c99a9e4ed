package dev.deuce.codings.store.sequences;

import dev.deuce.codings.store.Decoded;
import dev.deuce.codings.store.Pool;
import dev.deuce.codings.store.ReadOptions;
import dev.deuce.codings.store.RestoreException;
import dev.deuce.codings.store.StorageCode;
import dev.deuce.core.internal.Digests;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.security.DigestOutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files among some sequences, without being told whether they are stored as blocks or as one sequence each, and
 * restores one.
 */
public final class Restoration {
    /** A wrapped line may be shorter than the signature. So much of it is no coincidence, among the first few lines. */
    private static final int LEAST_OF_SIGNATURE = 10;

    private static final int FIRST_FEW = 9;

    /**
     * A file that is stored as one sequence.
     *
     * @param digest of what was restored, by which copies are known
     */
    private record Whole(
            String id,
            String digest,
            @Nullable Decoded decoded,
            @Nullable RestoreException failure) {}

    /** The sequences hold several files, and none was chosen. */
    public static final class SeveralFiles extends IOException {
        private static final long serialVersionUID = 1L;

        private SeveralFiles() {
            super("holds several files");
        }
    }

    /** The files of sequences that make one pool. */
    @FunctionalInterface
    public interface Sources {
        /** Returns a reader that stands before the first sequence of the next file, or null after the last. */
        @Nullable
        SequenceReader next() throws IOException;
    }

    private final StorageCode code;
    private final Sources sources;
    private final ReadOptions options;
    private final List<String> signatures;
    private final List<Whole> wholes = new ArrayList<>();
    private @Nullable Pool pool;
    private @Nullable SequenceReader reader;
    private int readers;
    private long sequences;
    // Whether the reader is at a sequence that has not been looked at.
    private boolean ahead;

    /** Starts before the first sequence. The options name the file to restore, if there is a choice. */
    public Restoration(StorageCode code, Sources sources, ReadOptions options) throws IOException {
        this.code = code;
        this.sources = sources;
        this.options = options;
        signatures = code.signatures();
    }

    /**
     * Restores the file with an identity, or else the only one. After an exception, what was written must be thrown away.
     *
     * @throws SeveralFiles if there is a choice; {@link #files} then lists them
     */
    public Decoded restore(OutputStream out) throws IOException {
        Optional<String> id = options.file();
        Pool blocks = scan(whole ->
                id.map(whole::equalsIgnoreCase).orElse(wholes.isEmpty()) ? out : OutputStream.nullOutputStream());
        if (id.isEmpty() && distinctWholes().count() + blocks.count() > 1) {
            throw new SeveralFiles();
        }
        for (Whole whole : wholes) {
            if (id.map(whole.id()::equalsIgnoreCase).orElse(true)) {
                return Optional.ofNullable(whole.decoded()).orElseThrow(() -> Objects.requireNonNull(whole.failure()));
            }
        }
        if (id.isPresent() && !wholes.isEmpty() && blocks.count() == 0) {
            throw new IllegalArgumentException("there is no file " + id.get() + "; --list shows the files");
        }
        return id.isPresent() ? blocks.restore(id.get(), out) : blocks.restore(out);
    }

    /** Returns the files. One that is stored as one sequence is named after its line. */
    public List<Pool.Entry> files() throws IOException {
        Pool blocks = pool == null ? scan(whole -> OutputStream.nullOutputStream()) : pool;
        return Stream.concat(
                        distinctWholes()
                                .map(whole -> new Pool.Entry(
                                        whole.id(),
                                        whole.decoded() == null
                                                ? 0
                                                : whole.decoded().bytes(),
                                        1,
                                        whole.decoded() != null)),
                        blocks.files().stream())
                .toList();
    }

    /** Returns sentences on what {@link #files} has left out. */
    public List<String> warnings() {
        return pool == null ? List.of() : pool.warnings();
    }

    private Stream<Whole> distinctWholes() {
        Set<String> seen = new HashSet<>();
        return wholes.stream().filter(whole -> seen.add(whole.digest()));
    }

    /** Single sequences are too long to keep, so each is decoded as it comes. */
    private Pool scan(Function<String, OutputStream> outputs) throws IOException {
        StorageCode.Reads ofBlocks = () -> {
            for (SequenceReader reads; (reads = atNextSequence()) != null; ) {
                String start = reads.preview(2 * StorageCode.MAX_BLOCK_LENGTH);
                if (!beginsWhole(start, ++sequences <= FIRST_FEW)) {
                    return start;
                }
                String id = (readers > 1 ? "file-" + readers + "-" : "") + "line-" + reads.line();
                wholes.add(decodeWhole(reads, id, start.length(), outputs.apply(id)));
            }
            return null;
        };
        pool = code.collect(ofBlocks, options);
        return pool;
    }

    private @Nullable SequenceReader atNextSequence() throws IOException {
        while (!ahead && (reader == null || !reader.advance())) {
            reader = sources.next();
            if (reader == null) {
                return null;
            }
            reader.skipTextInRecords();
            readers++;
            sequences = 0;
        }
        ahead = false;
        return reader;
    }

    private boolean beginsWhole(String start, boolean mayBeWrapped) {
        for (String signature : signatures) {
            if (start.startsWith(signature)
                    || (mayBeWrapped && start.length() >= LEAST_OF_SIGNATURE && signature.startsWith(start))) {
                return true;
            }
        }
        return false;
    }

    private Whole decodeWhole(SequenceReader reads, String id, int width, OutputStream out) throws IOException {
        DigestOutputStream digested = new DigestOutputStream(out, Digests.sha256());
        try {
            Decoded decoded = code.decode(new JoinedLines(reads), digested);
            return new Whole(
                    id, HexFormat.of().formatHex(digested.getMessageDigest().digest()), decoded, null);
        } catch (RestoreException failure) {
            // Where a damaged sequence ends is unknown, so the lines that are as wide as its first are taken for its
            // rest.
            while (!ahead && reads.isPlain() && reads.advance()) {
                String line = reads.preview(2 * StorageCode.MAX_BLOCK_LENGTH);
                ahead = line.length() != width || beginsWhole(line, false);
            }
            return new Whole(id, id, null, failure);
        }
    }

    /** Without headers, a single sequence goes on over the lines until its file ends or another one begins. */
    private final class JoinedLines extends Reader {
        private final SequenceReader reads;

        JoinedLines(SequenceReader reads) {
            this.reads = reads;
        }

        @Override
        public int read(char[] target, int offset, int length) throws IOException {
            int count = ahead ? -1 : reads.read(target, offset, length);
            while (count < 0 && !ahead && reads.isPlain() && reads.advance()) {
                ahead = beginsWhole(reads.preview(StorageCode.MAX_BLOCK_LENGTH), false);
                count = ahead ? -1 : reads.read(target, offset, length);
            }
            return count;
        }

        @Override
        public boolean ready() throws IOException {
            return !ahead && reads.ready();
        }

        @Override
        public void close() {}
    }
}
