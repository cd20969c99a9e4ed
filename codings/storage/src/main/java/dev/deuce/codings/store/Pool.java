package dev.deuce.codings.store;

import dev.deuce.codings.store.reads.ReadReport;
import dev.deuce.codings.store.recovery.Recovery;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The blocks that some reads hold, sorted by the files that they belong to. Get one from {@link StorageCode#collect}. */
public final class Pool {
    /**
     * A file in a pool.
     *
     * @param id what {@link #restore(String, OutputStream)} knows it by
     * @param bytes its length
     * @param blocks how many blocks were written for it
     * @param restorable whether the reads are enough
     */
    public record Entry(String id, long bytes, long blocks, boolean restorable) {}

    private static final int MOST_STRAYS_NAMED = 5;

    private final Recovery.Yield found;
    private final List<FoundFile> files;
    // Blocks that agree on an identity, but whose header cannot be had.
    private final List<FoundFile> strays;

    Pool(Recovery.Yield found) {
        this.found = found;
        List<FoundFile> all = found.files().parallelStream()
                .map(FoundFile::new)
                .sorted(Comparator.<FoundFile>comparingLong(file -> -file.known.blocks())
                        .thenComparing(FoundFile::id))
                .toList();
        files = all.stream().filter(FoundFile::hasHeader).toList();
        strays = all.stream().filter(file -> !file.hasHeader()).toList();
    }

    /** Returns the files whose headers can be had, from the most blocks down. It tries to restore each. */
    public List<Entry> files() {
        return files.stream()
                .map(file -> new Entry(file.id(), file.bytes(), file.file.blocks(), file.known.isRestorable()))
                .toList();
    }

    /** Counts the different files. One that was encoded in several ways counts once. */
    public int count() {
        return countDifferent(files);
    }

    /** Returns what became of the reads. */
    public ReadReport report() {
        return found.report();
    }

    /** Returns sentences on what {@link #files} leaves out, such as blocks whose header is lost. */
    public List<String> warnings() {
        return warnings(strays);
    }

    /**
     * Restores the only file.
     *
     * @throws IllegalArgumentException if there are several
     * @throws RestoreException if too many blocks are missing, or the digest does not match. What was written must then be
     *     thrown away.
     * @throws IOException if the stream fails
     */
    public Decoded restore(OutputStream file) throws IOException {
        return restore(files.isEmpty() ? strays.stream().limit(1).toList() : files, file);
    }

    /**
     * Restores one of the files, and otherwise does as {@link #restore(OutputStream)}.
     *
     * @throws IllegalArgumentException if the pool has files, but none with this identity
     */
    public Decoded restore(String id, OutputStream file) throws IOException {
        List<FoundFile> named = Stream.concat(files.stream(), strays.stream())
                .filter(each -> each.id().equalsIgnoreCase(id.strip()))
                .toList();
        if (named.isEmpty() && !(files.isEmpty() && strays.isEmpty())) {
            throw new IllegalArgumentException(
                    "the reads hold no file " + id + ", but " + ids(files.isEmpty() ? strays : files));
        }
        return restore(named, file);
    }

    private Decoded restore(List<FoundFile> candidates, OutputStream out) throws IOException {
        if (candidates.isEmpty()) {
            long reads = report().reads();
            throw new RestoreException(
                    reads == 0
                            ? "there are no symbols to decode"
                            : "no file was found." + found.diagnosis().withoutAFile(),
                    new Decoded(0, 0, reads, 0, 0, List.of(), warnings(), report()));
        }
        if (countDifferent(candidates) > 1) {
            throw new IllegalArgumentException("the reads hold several files: " + ids(candidates));
        }
        FoundFile chosen = candidates.stream()
                .filter(file -> candidates.size() == 1 || file.known.isRestorable())
                .findFirst()
                .orElse(candidates.get(0));
        return chosen.restore(
                out,
                found,
                warnings(strays.stream().filter(stray -> !stray.equals(chosen)).toList()));
    }

    private List<String> warnings(List<FoundFile> unlisted) {
        List<String> warnings = new ArrayList<>();
        unlisted.stream()
                .limit(MOST_STRAYS_NAMED)
                .forEach(stray -> warnings.add(
                        stray.known.blocks() + " blocks belong to the file " + stray.id() + ", whose header is lost"));
        if (found.ignored() > 0) {
            warnings.add("the last " + found.ignored() + " reads with errors were not used, as there were too many");
        }
        return warnings;
    }

    private static int countDifferent(List<FoundFile> files) {
        return (int) files.stream()
                .flatMap(file -> file.file.summary().stream())
                .distinct()
                .count();
    }

    private static String ids(List<FoundFile> files) {
        return files.stream().map(FoundFile::id).collect(Collectors.joining(", "));
    }
}
