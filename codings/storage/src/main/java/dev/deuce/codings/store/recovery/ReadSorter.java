package dev.deuce.codings.store.recovery;

import dev.deuce.codings.store.cluster.Clustering;
import dev.deuce.codings.store.cluster.ReadAlphabet;
import dev.deuce.codings.store.format.BlockLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each flawless read to its file, and keeps the others for the search. It reads their symbols on all cores. */
final class ReadSorter {
    private static final int FIRST_BATCH = 1 << 6;
    private static final int MOST_BATCH_READS = 1 << 14;
    private static final int MOST_BATCH_SYMBOLS = 1 << 20;
    private static final int MOST_KEYS = 1 << 14;

    /**
     * What a read is.
     *
     * @param block set if it is a flawless read of a known file
     * @param unknown otherwise the blocks that it could be
     */
    private record Sorted(@Nullable Reading block, List<Reading> unknown) {}

    private final Setting setting;
    private final List<Margins> margins;
    private final KnownFiles files;
    private final FileVote vote;
    private final List<String> batch = new ArrayList<>();
    private final List<String> kept = new ArrayList<>();
    private long batchSymbols;
    private long reads;
    private long ignored;
    // So many were kept before the last file became known, and may be flawless after all.
    private int premature;

    ReadSorter(Setting setting, KnownFiles files) {
        this.setting = setting;
        this.files = files;
        margins = setting.margins();
        vote = new FileVote(setting, MOST_KEYS);
    }

    void add(String read) {
        batch.add(read);
        batchSymbols += read.length();
        // The first batches are small, since their reads are sorted twice.
        if (batchSymbols >= MOST_BATCH_SYMBOLS || batch.size() >= Math.min(MOST_BATCH_READS, FIRST_BATCH + reads)) {
            sortBatch();
        }
    }

    /** Returns the reads with errors that can be clustered, without their flanks. No read may be added afterwards. */
    List<byte[]> finish() {
        sortBatch();
        for (List<Reading> blocks : vote.tinyFiles()) {
            files.of(blocks.get(0));
            premature = kept.size();
        }
        List<byte[]> damaged = new ArrayList<>();
        for (int from = 0; from < kept.size(); from += MOST_BATCH_READS) {
            List<String> part = kept.subList(from, Math.min(kept.size(), from + MOST_BATCH_READS));
            List<String> early = part.subList(0, Math.max(0, Math.min(part.size(), premature - from)));
            int at = 0;
            for (Sorted sorted : early.parallelStream().map(this::sorted).toList()) {
                if (sorted.block != null) {
                    files.of(sorted.block).addFlawless(sorted.block);
                    early.set(at, "");
                }
                at++;
            }
            damaged.addAll(part.parallelStream()
                    .map(read -> setting.alphabet().numbersOf(withoutFlanks(read)))
                    .filter(read -> Clustering.takes(read) && setting.alphabet().knowsMostOf(read))
                    .toList());
            // The reads would otherwise be in memory twice.
            Collections.fill(part, "");
        }
        return damaged;
    }

    long reads() {
        return reads;
    }

    /** Counts the reads with errors that came after the most that can be clustered. */
    long ignored() {
        return ignored;
    }

    private void sortBatch() {
        int known = files.count();
        int at = 0;
        for (Sorted sorted : batch.parallelStream().map(this::sorted).toList()) {
            String read = batch.get(at++);
            if (sorted.block != null) {
                files.of(sorted.block).addFlawless(sorted.block);
            } else if (kept.size() == Clustering.MOST_READS) {
                ignored++;
            } else if (!sorted.unknown.isEmpty() || read.length() <= 2 * Clustering.LONGEST_READ) {
                kept.add(read);
                for (Reading block : sorted.unknown) {
                    if (!files.knows(block) && !vote.add(block).isEmpty()) {
                        files.of(block);
                    }
                }
            }
        }
        premature = files.count() > known ? kept.size() : premature;
        reads += batch.size();
        batch.clear();
        batchSymbols = 0;
    }

    private Sorted sorted(String read) {
        List<Reading> unknown = new ArrayList<>(0);
        String between = withoutFlanks(read);
        Reading block = eitherWay(between, unknown);
        // A trimmed read may begin or end like a flank by chance.
        return new Sorted(
                block == null && between.length() < read.length() ? eitherWay(read, unknown) : block, unknown);
    }

    private String withoutFlanks(String read) {
        return setting.flanks().isPresent() ? setting.flanks().get().between(read) : read;
    }

    private @Nullable Reading eitherWay(String read, List<Reading> unknown) {
        ReadAlphabet alphabet = setting.alphabet();
        for (int orientation = 0; orientation < alphabet.orientations(); orientation++) {
            String oriented = orientation == 0 ? read : alphabet.spell(alphabet.oriented(alphabet.numbersOf(read), 1));
            for (Margins around : margins) {
                String symbols = around.cut(oriented);
                for (int table = 0;
                        table < setting.tables().size() && symbols.length() <= BlockLayout.MOST_SYMBOLS;
                        table++) {
                    Reading block = Reading.of(
                            symbols, new Placement(table, symbols.length(), around), setting, files, unknown);
                    if (block != null) {
                        return block;
                    }
                }
            }
        }
        return null;
    }
}
