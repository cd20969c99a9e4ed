package dev.deuce.codings.store;

import dev.deuce.codings.store.erasure.ReedSolomon;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.LongStream;

/** Restores the file of which the most blocks were read, or says what is missing. */
final class BlockDecoder {
    private static final int MOST_LISTED = 10_000;
    private static final int MOST_RANGES_SHOWN = 20;

    private final BlockPool pool;
    private final long damaged;
    private final List<String> warnings;

    private BlockDecoder(BlockPool pool, long damaged, List<String> warnings) {
        this.pool = pool;
        this.damaged = damaged;
        this.warnings = warnings;
    }

    static Decoded decode(MaxentropicTable table, StorageCode.Reads reads, OutputStream out) throws IOException {
        ReadSorter sorter = new ReadSorter(table);
        sorter.addAll(reads);
        List<BlockPool> files = sorter.files();
        if (files.isEmpty()) {
            throw new RestoreException(noFile(sorter), new Decoded(0, 0, sorter.reads(), 0, 0, List.of(), List.of()));
        }
        BlockPool largest = files.get(0);
        List<String> warnings = files.size() == 1
                ? List.of()
                : List.of("the reads hold blocks of " + files.size() + " files; the one with the most ("
                        + largest.blocks() + ", the next has " + files.get(1).blocks() + ") was taken");
        return new BlockDecoder(largest, sorter.reads() - largest.reads(), warnings).restore(out);
    }

    private static String noFile(ReadSorter sorter) {
        if (sorter.reads() == 0) {
            return "there are no symbols to decode";
        }
        long breaking = sorter.reads() - sorter.spellingABlock();
        return "no file was found: no sequence begins as a stored file does, or is one of its blocks"
                + (breaking == 0 ? "" : " (" + breaking + " of " + sorter.reads() + " break the constraint or are cut)")
                + ". They may be encoded under another constraint, be damaged or reverse complements, or carry primers";
    }

    private Decoded restore(OutputStream out) throws IOException {
        BlockLayout layout = layout();
        long repaired = 0;
        long lacking = 0;
        for (long number = 0; number < layout.groups(); number++) {
            BlockLayout.Group group = layout.group(number);
            long dataMissing = countMissing(group.firstIndex(), group.data());
            long parityMissing = countMissing(group.firstIndex() + group.data(), group.blocks() - group.data());
            repaired += dataMissing;
            lacking += Math.max(0, dataMissing + parityMissing - layout.header().parityPerGroup());
        }
        if (lacking > 0) {
            Decoded found = found(layout, 0);
            String remedy = layout.header().parityPerGroup() == 0
                    ? "the file was encoded without redundancy"
                    : "that is " + lacking + " more than the redundancy can rebuild";
            throw new RestoreException(
                    "the file cannot be restored: of its " + found.blocks() + " blocks, " + found.missing()
                            + (found.missing() == 1 ? " is" : " are") + " missing or damaged, and " + remedy
                            + ". Missing: " + ranges(found.missingBlocks()),
                    found);
        }
        FileDigest digest = new FileDigest();
        for (long number = 0; number < layout.groups(); number++) {
            BlockLayout.Group group = layout.group(number);
            byte[] payloads = repair(group);
            digest.add(payloads, group.fileBytes());
            out.write(payloads, 0, group.fileBytes());
        }
        if (!digest.summary().equals(layout.header().summary())) {
            throw new RestoreException(
                    "the file cannot be restored: its bytes do not match the stored digest, so a damaged block has"
                            + " passed its check; more reads of each block would outvote it",
                    found(layout, 0));
        }
        return found(layout, repaired);
    }

    private BlockLayout layout() throws RestoreException {
        Optional<BlockHeader> header = pool.header();
        if (header.isPresent() && header.get().version() != SequenceFormat.VERSION) {
            throw new RestoreException(
                    "the file cannot be restored: "
                            + SequenceFormat.unknownVersion(header.get().version()),
                    new Decoded(0, 0, damaged, 0, 0, List.of(), warnings));
        }
        return header.map(found -> new BlockLayout(pool.shape(), found))
                .filter(BlockLayout::isPossible)
                .orElseThrow(this::headerLost);
    }

    private RestoreException headerLost() {
        List<Long> missing = firstMissing(pool.highestIndex() + 1);
        return new RestoreException(
                "the file cannot be restored: " + pool.blocks() + " of its blocks were found, but not the header that"
                        + " tells how many there are. Missing at least: " + ranges(missing),
                new Decoded(0, 0, damaged, pool.highestIndex() + 1 - pool.blocks(), 0, missing, warnings));
    }

    private byte[] repair(BlockLayout.Group group) {
        int payload = pool.shape().payloadBytes();
        byte[] payloads = new byte[group.blocks() * payload];
        BitSet erased = new BitSet();
        for (int i = 0; i < group.blocks(); i++) {
            if (!pool.copy(group.firstIndex() + i, payloads, i * payload)) {
                erased.set(i);
            }
        }
        if (erased.previousSetBit(group.data() - 1) >= 0) {
            ReedSolomon.fillIn(payloads, payload, erased);
        }
        return payloads;
    }

    private Decoded found(BlockLayout layout, long repaired) {
        long blocks = layout.blocks();
        long missing = countMissing(0, blocks);
        List<Long> listed = missing == 0 ? List.of() : firstMissing(blocks);
        return new Decoded(layout.header().fileBytes(), blocks, damaged, missing, repaired, listed, warnings);
    }

    private long countMissing(long firstIndex, long blocks) {
        return LongStream.range(firstIndex, firstIndex + blocks)
                .filter(index -> !pool.has(index))
                .count();
    }

    private List<Long> firstMissing(long blocks) {
        List<Long> numbers = new ArrayList<>();
        for (long index = 0; index < blocks && numbers.size() < MOST_LISTED; index++) {
            if (!pool.has(index)) {
                numbers.add(index + 1);
            }
        }
        return numbers;
    }

    private static String ranges(List<Long> numbers) {
        StringJoiner text = new StringJoiner(", ");
        int next = 0;
        for (int shown = 0; next < numbers.size() && shown < MOST_RANGES_SHOWN; shown++) {
            long first = numbers.get(next++);
            long last = first;
            for (; next < numbers.size() && numbers.get(next) == last + 1; next++) {
                last++;
            }
            text.add(first == last ? Long.toString(first) : first + "-" + last);
        }
        return text + (next < numbers.size() || next == MOST_LISTED ? ", ..." : "");
    }
}
