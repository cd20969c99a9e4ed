package dev.deuce.codings.store;

import dev.deuce.codings.store.format.FileDigest;
import dev.deuce.codings.store.format.StoredFile;
import dev.deuce.codings.store.recovery.KnownFile;
import dev.deuce.codings.store.recovery.Recovery;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.LongStream;

/** Restores one file of a pool, or says what it lacks. */
final class FoundFile {
    private static final int MOST_LISTED = 10_000;
    private static final int MOST_RANGES_SHOWN = 20;

    final KnownFile known;
    final StoredFile file;

    FoundFile(KnownFile known) {
        this.known = known;
        file = known.stored();
    }

    String id() {
        return KnownFile.idText(file.id());
    }

    boolean hasHeader() {
        return file.summary().isPresent();
    }

    long bytes() {
        return file.summary().map(FileDigest::lengthIn).orElse(0L);
    }

    Decoded restore(OutputStream out, Recovery.Yield found, List<String> warnings) throws IOException {
        StoredFile.Losses lost = file.losses();
        List<Long> missing = LongStream.rangeClosed(1, file.blocks())
                .filter(number -> !file.has(number))
                .limit(Math.min(MOST_LISTED, lost.missing()))
                .boxed()
                .toList();
        long blocks = hasHeader() ? file.blocks() : 0;
        long damaged = found.report().reads() - known.flawless();
        String cause;
        if (!hasHeader()) {
            cause = known.blocks()
                    + " of its blocks were found, too few to rebuild the header that tells how many there are."
                    + " The highest index suggests " + file.blocks() + " or more. Missing at least: " + ranges(missing);
        } else if (lost.lacking() > 0) {
            cause = "of its " + blocks + " blocks, " + lost.missing() + (lost.missing() == 1 ? " is" : " are")
                    + " missing or damaged, and "
                    + (lost.hasParity()
                            ? "that is " + lost.lacking() + " more than the redundancy can rebuild"
                            : "the file was encoded without redundancy")
                    + ". Missing: " + ranges(missing);
        } else if (file.restore(out)) {
            return new Decoded(
                    bytes(), blocks, damaged, lost.missing(), lost.ofData(), missing, warnings, found.report());
        } else {
            cause =
                    "its bytes do not match the stored digest, so a damaged block has passed its check; more reads would outvote it";
        }
        throw new RestoreException(
                "the file cannot be restored: " + cause + "."
                        + found.diagnosis().of(known),
                new Decoded(bytes(), blocks, damaged, lost.missing(), 0, missing, warnings, found.report()));
    }

    private static String ranges(List<Long> numbers) {
        StringJoiner text = new StringJoiner(", ").setEmptyValue("the last ones");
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
