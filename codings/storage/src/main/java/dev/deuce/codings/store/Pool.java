package dev.deuce.codings.store;

import java.io.IOException;
import java.io.OutputStream;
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

    private final long reads;
    private final long spellingABlock;
    private final List<FoundFile> files;

    // Blocks that agree on an identity, but whose header cannot be had.
    private final List<FoundFile> strays;

    Pool(ReadSorter sorter) {
        reads = sorter.reads();
        spellingABlock = sorter.spellingABlock();
        List<FoundFile> found = sorter.pools().toList().parallelStream()
                .map(FoundFile::new)
                .filter(file -> file.hasHeader() || file.pool.blocks() >= PoolIndex.BLOCKS_OF_A_FILE)
                .sorted(Comparator.<FoundFile>comparingLong(file -> -file.pool.blocks())
                        .thenComparing(FoundFile::id))
                .toList();
        files = found.stream().filter(FoundFile::hasHeader).toList();
        strays = found.stream().filter(file -> !file.hasHeader()).toList();
    }

    /** Returns the files whose headers can be had, from the most blocks down. It tries to restore each. */
    public List<Entry> files() {
        return files.stream()
                .map(file -> new Entry(file.id(), file.bytes(), file.file.blocks(), file.isRestorable()))
                .toList();
    }

    /** Counts the different files. One that was encoded in several ways counts once. */
    public int count() {
        return (int) files.stream().map(file -> file.file.summary()).distinct().count();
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
                .filter(found -> found.id().equalsIgnoreCase(id.strip()))
                .toList();
        if (named.isEmpty() && !(files.isEmpty() && strays.isEmpty())) {
            throw new IllegalArgumentException(
                    "the reads hold no file " + id + ", but " + ids(files.isEmpty() ? strays : files));
        }
        return restore(named, file);
    }

    private Decoded restore(List<FoundFile> candidates, OutputStream out) throws IOException {
        if (candidates.isEmpty()) {
            throw new RestoreException(noFile(), new Decoded(0, 0, reads, 0, 0, List.of(), List.of()));
        }
        if (candidates.stream()
                        .flatMap(file -> file.file.summary().stream())
                        .distinct()
                        .count()
                > 1) {
            throw new IllegalArgumentException("the reads hold several files: " + ids(candidates));
        }
        FoundFile chosen = candidates.size() == 1
                ? candidates.get(0)
                : candidates.stream()
                        .filter(FoundFile::isRestorable)
                        .findFirst()
                        .orElse(candidates.get(0));
        List<String> warnings = strays.stream()
                .filter(stray -> !stray.equals(chosen))
                .limit(1)
                .map(stray ->
                        stray.pool.blocks() + " blocks belong to the file " + stray.id() + ", whose header is lost")
                .toList();
        return chosen.restore(out, reads, warnings);
    }

    private static String ids(List<FoundFile> files) {
        return files.stream().map(FoundFile::id).collect(Collectors.joining(", "));
    }

    private String noFile() {
        if (reads == 0) {
            return "there are no symbols to decode";
        }
        long breaking = reads - spellingABlock;
        return "no file was found: no sequence begins as a stored file does, or is one of its blocks"
                + (breaking == 0 ? "" : " (" + breaking + " of " + reads + " break the constraint or are cut)")
                + ". They may be encoded under another constraint, be too few, damaged or reverse complements, or carry primers";
    }
}
