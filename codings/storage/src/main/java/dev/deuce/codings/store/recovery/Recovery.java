package dev.deuce.codings.store.recovery;

import dev.deuce.codings.store.cluster.Clustering;
import dev.deuce.codings.store.cluster.Effort;
import dev.deuce.codings.store.reads.ErrorRates;
import dev.deuce.codings.store.reads.ReadReport;
import java.util.List;
import java.util.Optional;

/**
 * Takes reads to the blocks of their files, with no more work than they need. Flawless reads are sorted as they come. The others
 * are clustered with growing effort and searched with a narrow beam, and then with wider ones, until the outer code has enough.
 */
public final class Recovery {
    private final Setting setting;
    private final KnownFiles files;
    private final ReadSorter sorter;
    private final RateEstimate rates;
    private List<Cluster> unsolved = List.of();
    private boolean budgetSpent;

    /**
     * What the reads have yielded.
     *
     * @param ignored the reads with errors that came after the most that can be clustered
     */
    public record Yield(List<KnownFile> files, ReadReport report, Diagnosis diagnosis, long ignored) {}

    public Recovery(Setting setting) {
        this.setting = setting;
        files = new KnownFiles(setting.wanted());
        sorter = new ReadSorter(setting, files);
        rates = new RateEstimate(setting.alphabet());
    }

    public void add(String read) {
        sorter.add(read);
    }

    /** Does the search. No read may be added afterwards. */
    public Yield finish() {
        unsolved =
                sorter.finish().stream().map(read -> new Cluster(List.of(read))).toList();
        if (!unsolved.isEmpty() && setting.wanted().isPresent() && files.areDone(KnownFile::isRestorable)) {
            unsolved = List.of();
        } else if (!unsolved.isEmpty()) {
            search();
        }
        long flawless = files.all().stream().mapToLong(KnownFile::flawless).sum();
        ReadReport report = new ReadReport(
                sorter.reads(),
                flawless,
                rates.strands() + unsolved.size(),
                files.all().stream().mapToLong(KnownFile::rebuilt).sum(),
                flawless > 0 && flawless == sorter.reads()
                        ? Optional.of(new ErrorRates(0, 0, 0))
                        : rates.ofAllReads(flawless));
        return new Yield(files.all(), report, new Diagnosis(setting, report, unsolved, budgetSpent), sorter.ignored());
    }

    private void search() {
        Clustering clustering = new Clustering(setting.tables().get(0), setting.alphabet());
        SearchRounds rounds = new SearchRounds(setting, files, clustering, rates);
        FileSurvey survey = new FileSurvey(setting, files);
        for (Effort effort : Effort.values()) {
            long reads =
                    unsolved.stream().mapToLong(cluster -> cluster.reads.size()).sum();
            if (effort == Effort.QUICK || (effort.isAffordableFor(reads) && !isDone())) {
                unsolved =
                        clustering
                                .merge(
                                        unsolved.stream()
                                                .map(cluster -> cluster.reads)
                                                .toList(),
                                        effort,
                                        setting.progress())
                                .stream()
                                .map(Cluster::new)
                                .toList();
                searchNarrowly(rounds, survey);
            }
        }
        if (files.needed().isEmpty() && !unsolved.isEmpty()) {
            survey.guessShape(unsolved);
            unsolved = rounds.search(unsolved, StrandFinder.NARROWEST);
        }
        for (int width = StrandFinder.NARROWEST; width < StrandFinder.WIDEST && !isDone(); ) {
            width *= StrandFinder.WIDENING;
            unsolved = rounds.search(unsolved, width);
        }
        budgetSpent = rounds.isBudgetSpent();
    }

    /** A file that becomes known on the way may have clusters that were passed already. */
    private void searchNarrowly(SearchRounds rounds, FileSurvey survey) {
        int known;
        do {
            known = files.count();
            unsolved = rounds.search(unsolved, StrandFinder.NARROWEST);
            survey.tryAnyShape(unsolved);
        } while (files.count() > known);
    }

    /** A file that lacks more blocks than there are clusters left is beyond help. */
    private boolean isDone() {
        return unsolved.isEmpty() || files.areDone(file -> file.isRestorable() || file.lacking() > unsolved.size());
    }
}
