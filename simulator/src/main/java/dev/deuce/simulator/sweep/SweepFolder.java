package dev.deuce.simulator.sweep;

import dev.deuce.simulator.io.files.Drafts;
import dev.deuce.simulator.io.files.FileErrors;
import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.io.files.OutputFormat;
import dev.deuce.simulator.results.saved.SweepIndex;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder of a running sweep. Every file in it is replaced in one step, so a kill leaves the old one or the new. */
final class SweepFolder implements AutoCloseable {
    /** Writes as {@link OutputFile#write} does. */
    @FunctionalInterface
    interface Disk {
        void write(Path file, OutputFile.Content content) throws IOException;
    }

    private final Path path;
    private final Disk disk;

    /** Null for a shard, which shares the folder. */
    private final @Nullable FolderLock lock;

    /** Opens a folder that is new, empty or a sweep's, and locks it unless it is shared. */
    SweepFolder(Path path, boolean shared, Disk disk) throws IOException {
        this.path = path;
        this.disk = disk;
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new IOException(path + " is a file; a sweep needs a folder");
        }
        OutputFormat.FOLDER.checkName(path);
        try {
            if (!Files.isDirectory(path)) {
                Files.createDirectories(path);
            }
            checkNotForeign();
            lock = shared ? null : FolderLock.acquire(path);
        } catch (FileSystemException e) {
            throw FileErrors.explain("cannot write in " + path, e);
        }
    }

    /** Refuses settings other than those of the results that are here, and returns them with this folder's own seed. */
    SweepSettings check(SweepSettings given) throws IOException {
        if (Files.notExists(path.resolve(SweepIndex.FILE))) {
            return given;
        }
        Map<String, String> there = SweepIndex.read(path).settings();
        String seed = there.getOrDefault("seed", "");
        SweepSettings shared = given.seedsListed() && seed.matches("-?\\d+")
                ? given.withSeed(new BigInteger(seed).longValue())
                : given;
        Map<String, String> here = shared.kept();
        String conflicts = Stream.concat(there.keySet().stream(), here.keySet().stream())
                .distinct()
                .filter(key -> !Objects.equals(there.get(key), here.get(key)))
                .map(key -> "'" + key + "' is " + there.getOrDefault(key, "not set") + " there and "
                        + here.getOrDefault(key, "not set") + " now")
                .collect(Collectors.joining(", "));
        if (!conflicts.isEmpty()) {
            throw new IOException(path + " holds a sweep with other settings: " + conflicts
                    + "; restore them, or choose another folder"
                    + (seed.equals(here.get("seed"))
                            ? ""
                            : ". To add a seed, list it: seed: [" + seed + ", " + given.seed() + "]"));
        }
        return shared;
    }

    /** Makes a grid the current one. The files of other cells stay, for a later grid that has them again. */
    void begin(SweepSettings shared, List<Cell> cells) throws IOException {
        SweepIndex index =
                new SweepIndex(shared.kept(), cells.stream().map(Cell::id).toList());
        // On a network file system, replacing a file can fail another host that is reading it.
        if (lock != null || Files.notExists(path.resolve(SweepIndex.FILE)) || !index.equals(SweepIndex.read(path))) {
            write(path.resolve(SweepIndex.FILE), index::writeJson);
        }
        Path cellFolder = path.resolve(SweepIndex.CELLS);
        if (!Files.isDirectory(cellFolder)) {
            Files.createDirectories(cellFolder);
        }
        if (lock != null) {
            Drafts.deleteAll(path);
            Drafts.deleteAll(cellFolder);
        }
    }

    /** Reads a cell that another process may be replacing. Its owner reports one that is damaged. */
    Optional<SavedCell> peek(Cell cell) {
        try {
            return load(cell);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    Optional<SavedCell> load(Cell cell) throws IOException {
        Path file = SweepIndex.cellFile(path, cell.id());
        if (Files.notExists(file)) {
            return Optional.empty();
        }
        try {
            SavedCell saved = SavedCell.read(file);
            if (!cell.matches(saved.comparison())) {
                throw new IOException(file + ": it holds the results of other settings");
            }
            return Optional.of(saved);
        } catch (IOException e) {
            throw new IOException(
                    "cannot use the saved cell of " + cell + ": " + e.getMessage()
                            + "; delete that file to run the cell again",
                    e);
        }
    }

    void save(Cell cell, SavedCell saved) throws IOException {
        Optional<GridPlugin> plugin = cell.coding().plugin();
        if (plugin.isPresent()) {
            plugin.get().checkUnchanged();
        }
        write(SweepIndex.cellFile(path, cell.id()), saved::writeJson);
    }

    /** A shard has only some of the rows, and so writes none. */
    void saveTable(List<ResultRow> rows) throws IOException {
        if (lock != null) {
            write(path.resolve(Sweep.TABLE), out -> ResultRow.writeCsv(out, rows));
        }
    }

    @Override
    public void close() throws IOException {
        if (lock != null) {
            lock.close();
        }
    }

    private void write(Path file, OutputFile.Content content) throws IOException {
        try {
            disk.write(file, content);
        } catch (IOException e) {
            throw new IOException(
                    e.getMessage() + "; what was saved is kept, and the same command continues from it", e);
        }
    }

    /** Hidden files do not count: a file manager leaves some, and so does a sweep that is killed before its index. */
    private void checkNotForeign() throws IOException {
        try (Stream<Path> entries = Files.list(path)) {
            List<String> names = entries.map(entry -> String.valueOf(entry.getFileName()))
                    .filter(name -> !name.startsWith("."))
                    .toList();
            // Another shard may just have begun, and either the listing or a cached look-up may miss its index.
            if (!names.isEmpty()
                    && !names.contains(SweepIndex.FILE)
                    && Files.notExists(path.resolve(SweepIndex.FILE))) {
                throw new IOException(path + " is not empty and not the folder of a sweep (it has no " + SweepIndex.FILE
                        + "); choose a new or empty folder");
            }
        }
    }
}
