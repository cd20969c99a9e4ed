package dev.deuce.codings.store.recovery;

import dev.deuce.codings.store.cluster.Clustering;
import dev.deuce.codings.store.reads.ErrorRates;
import dev.deuce.codings.store.reads.ReadReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Tells a lab what became of its reads when a file cannot be restored, and what to do next. */
public final class Diagnosis {
    private static final int SAMPLE = 1000;

    /** A word is taken for a primer if this share of the reads holds it, and at least so many. */
    private static final double TELLING_SHARE = 0.04;

    private static final int TELLING_READS = 8;

    /** So many reads of a strand are enough at all but the worst error rates. */
    private static final int GOOD_CLUSTER = 5;

    /** No errors that can be borne leave a read shorter than this share of its block. */
    private static final double PARTIAL = 0.8;

    private final Setting setting;
    private final ReadReport report;
    private final boolean budgetSpent;
    private final long unsolvedClusters;
    private final long unsolvedReads;
    private final long readsInGoodClusters;
    private final List<String> sample;

    Diagnosis(Setting setting, ReadReport report, List<Cluster> unsolved, boolean budgetSpent) {
        this.setting = setting;
        this.report = report;
        this.budgetSpent = budgetSpent;
        unsolvedClusters = unsolved.size();
        unsolvedReads =
                unsolved.stream().mapToLong(cluster -> cluster.reads.size()).sum();
        readsInGoodClusters = unsolved.stream()
                .mapToLong(cluster -> cluster.reads.size())
                .filter(size -> size >= GOOD_CLUSTER)
                .sum();
        sample = new ArrayList<>();
        long passed = 0;
        for (Cluster cluster : unsolved) {
            for (byte[] read : cluster.reads) {
                if (passed++ % (unsolvedReads / SAMPLE + 1) == 0) {
                    sample.add(setting.alphabet().spell(read));
                }
            }
        }
    }

    /** Returns two lines for reads in which no file was found. */
    public String withoutAFile() {
        return lines(primer().orElseGet(() -> {
            if (unsolvedReads == 0) {
                return "the sequences were encoded under another constraint, or are no reads of a pool. Reads with errors are used if they have from "
                        + Clustering.SHORTEST_READ + " to " + Clustering.LONGEST_READ + " symbols";
            }
            if (2 * readsInGoodClusters > unsolvedReads) {
                return "the reads agree on their strands, but those are no blocks. Either they were encoded under another constraint, or"
                        + " each read covers only a part of its strand; merge paired reads first";
            }
            return "the reads are too few and poor, foreign, or encoded under another constraint. "
                    + (setting.block().isPresent() && setting.repairGiven()
                            ? "Check --block and --repair, and sequence"
                            : "Give the --block and --repair of encode, or sequence")
                    + " the pool more deeply";
        }));
    }

    /** Returns two lines for a file that lacks blocks. */
    public String of(KnownFile file) {
        String more = ". Sequence the pool more deeply, and give all files of reads together";
        long lacking = file.stored().summary().isPresent()
                ? Math.max(1, file.lacking())
                : Math.max(1, file.stored().losses().missing() / 2);
        if (file.placement.length() > Clustering.LONGEST_READ) {
            return lines("blocks of more than " + Clustering.LONGEST_READ + " symbols need flawless reads" + more);
        }
        if (2 * unsolvedReads > report.reads() && meanLength() < PARTIAL * file.placement.length()) {
            return lines(
                    "most reads cover only a part of their strand. Merge paired reads first, or sequence longer ones");
        }
        return lines(primer().orElse(
                        unsolvedClusters < lacking
                                ? "too many strands have no read" + more
                                : "the strands that are missing have too few reads for so many errors, or none"
                                        + more));
    }

    private Optional<String> primer() {
        if (2 * unsolvedReads < report.reads()) {
            return Optional.empty();
        }
        double length = meanLength();
        return CommonWord.of(
                        sample,
                        setting.alphabet().symbols(),
                        setting.tables().get(0).leastRate())
                .filter(word -> word.share() >= TELLING_SHARE && word.share() * sample.size() >= TELLING_READS)
                .filter(word -> 2 * word.text().length() < length || word.share() > 0.5)
                .map(word -> 2 * word.text().length() >= length
                        ? "most reads are copies of one sequence, which begins with "
                                + word.text().substring(0, Math.min(word.text().length(), 30))
                        : "many reads hold " + word.text() + ", which looks like a primer or an adapter. "
                                + (setting.flanks().isPresent()
                                        ? "Check --flanks"
                                        : "Give the flanks with --flanks LEFT,RIGHT"));
    }

    private double meanLength() {
        return sample.stream().mapToInt(String::length).average().orElse(0);
    }

    private String lines(String cause) {
        return String.format(
                Locale.ROOT,
                "%nReads: %d, flawless: %d, clusters of the others: %d, without a block: %d. Blocks found by search: %d%s. Errors: %s.%nLikely cause: %s.",
                report.reads(),
                report.flawless(),
                report.clusters(),
                unsolvedClusters,
                report.rebuilt(),
                budgetSpent ? ", until its budget of work was spent" : "",
                report.errorRates().map(ErrorRates::inPercent).orElse("unknown"),
                cause);
    }
}
