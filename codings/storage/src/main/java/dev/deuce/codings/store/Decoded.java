package dev.deuce.codings.store;

import dev.deuce.codings.store.reads.ReadReport;
import java.util.List;

/**
 * What was found of a file. A single sequence counts as one block.
 *
 * @param bytes the length of the file; 0 if that was lost too
 * @param blocks how many blocks were written for the file; 0 if that was lost too
 * @param damaged the reads that are no flawless block of the file, because they are damaged or foreign
 * @param missing the blocks that were neither read flawlessly nor found by search
 * @param repaired those of them that held bytes of the file and were rebuilt
 * @param missingBlocks the numbers of the first 10,000 missing blocks, counted from 1
 * @param warnings what was ignored although it may matter, such as the blocks of another file
 * @param reads what became of the reads
 */
public record Decoded(
        long bytes,
        long blocks,
        long damaged,
        long missing,
        long repaired,
        List<Long> missingBlocks,
        List<String> warnings,
        ReadReport reads) {
    /** Copies the lists. */
    public Decoded {
        missingBlocks = List.copyOf(missingBlocks);
        warnings = List.copyOf(warnings);
    }
}
