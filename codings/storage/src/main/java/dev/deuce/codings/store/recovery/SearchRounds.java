package dev.deuce.codings.store.recovery;

import dev.deuce.codings.store.cluster.Clustering;
import dev.deuce.codings.store.reads.ErrorRates;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Searches the clusters for the blocks of the known files, one width of beam at a time, the most promising clusters first. A batch
 * is searched on all cores, and its results are taken in order.
 */
final class SearchRounds {
    private static final int LEAST_BATCH = 16;
    private static final long BATCH_WORK = 1L << 29;
    private static final int MOST_KEYS = 1 << 14;

    /** A cluster's search. If it found a strand, the reads are divided into those of that strand and any others. */
    private record Outcome(StrandFinder.Attempt attempt, long work, List<byte[]> own, List<byte[]> others) {}

    private final Setting setting;
    private final KnownFiles files;
    private final Clustering clustering;
    private final RateEstimate rates;
    private final SearchBudget budget = new SearchBudget();
    private final FileVote vote;

    SearchRounds(Setting setting, KnownFiles files, Clustering clustering, RateEstimate rates) {
        this.setting = setting;
        this.files = files;
        this.clustering = clustering;
        this.rates = rates;
        vote = new FileVote(setting, MOST_KEYS);
    }

    boolean isBudgetSpent() {
        return budget.isSpent();
    }

    /** Returns the clusters that remain. The narrowest beam goes through all, since another file may hide among them. */
    List<Cluster> search(List<Cluster> clusters, int width) {
        List<StrandFinder.Shape> shapes = (width == StrandFinder.NARROWEST ? files.all() : files.needed())
                .stream()
                        .filter(file -> file.placement.length() <= Clustering.LONGEST_READ)
                        .map(file -> new StrandFinder.Shape(
                                file.placement, file.stored().repairBits()))
                        .distinct()
                        .toList();
        List<Cluster> remaining = new ArrayList<>(clusters);
        long done = 0;
        for (int sizeClass = Cluster.SIZE_CLASSES - 1; sizeClass >= 0 && !shapes.isEmpty(); sizeClass--) {
            List<Cluster> queue = queue(clusters, sizeClass);
            if (queue.isEmpty()) {
                continue;
            }
            Cluster typical = queue.get(queue.size() / 2);
            long work = 1
                    + finders(shapes, typical, width).stream()
                            .mapToLong(finder -> finder.mostWork(typical))
                            .sum();
            boolean worthwhile = budget.begin(sizeClass, width, work * queue.size());
            for (int from = 0; worthwhile && from < queue.size() && budget.allowsMore(); ) {
                if (width > StrandFinder.NARROWEST && files.areDone(KnownFile::hasBecomeRestorable)) {
                    break;
                }
                setting.progress().update("searching with a beam of " + width, done + from, clusters.size());
                // The first batches are small, as the error rates are learnt from them.
                int to = (int) Math.min(queue.size(), from + Math.max(LEAST_BATCH, Math.min(from, BATCH_WORK / work)));
                searchBatch(queue.subList(from, to), finders(shapes, typical, width), width, remaining);
                from = to;
            }
            done += queue.size();
        }
        remaining.removeIf(cluster -> cluster.solved);
        return remaining;
    }

    private static List<Cluster> queue(List<Cluster> clusters, int sizeClass) {
        return clusters.stream()
                .filter(cluster -> cluster.sizeClass() == sizeClass)
                .sorted(Comparator.comparingDouble(cluster -> -cluster.evidence))
                .toList();
    }

    /** While the rates are unknown, short reads may have been trimmed or have lost symbols all along, so both are tried. */
    private List<StrandFinder> finders(List<StrandFinder.Shape> shapes, Cluster typical, int width) {
        Optional<ErrorRates> known = rates.ofDamagedReads();
        return shapes.stream()
                .flatMap(shape -> known.map(Stream::of)
                        .orElseGet(() -> Stream.of(
                                RateEstimate.guess(shape.placement(), typical.typicalLength()), RateEstimate.MIDDLING))
                        .map(assumed -> new StrandFinder(setting, files, shape, assumed, width)))
                .toList();
    }

    private void searchBatch(List<Cluster> batch, List<StrandFinder> finders, int width, List<Cluster> remaining) {
        Iterator<Outcome> outcomes = batch.parallelStream()
                .map(cluster -> outcome(cluster, finders))
                .toList()
                .iterator();
        for (Cluster cluster : batch) {
            Outcome outcome = outcomes.next();
            StrandFinder.Solution solution = outcome.attempt.solution();
            budget.spend(outcome.work);
            cluster.likelierOrientation = outcome.attempt.orientation();
            cluster.evidence = outcome.attempt.evidence();
            cluster.solved = solution != null;
            boolean gained = false;
            for (Reading guess : outcome.attempt.guesses()) {
                gained |= files.vote(vote, guess);
            }
            if (solution != null) {
                gained = files.of(solution.block()).addRebuilt(solution.block()) || width == StrandFinder.NARROWEST;
                rates.add(solution.strand(), outcome.own);
            }
            if (gained) {
                budget.gain(cluster.sizeClass(), width);
            }
            if (!outcome.others.isEmpty() && !outcome.own.isEmpty()) {
                remaining.add(new Cluster(outcome.others));
            }
        }
    }

    private Outcome outcome(Cluster cluster, List<StrandFinder> finders) {
        List<StrandFinder.Attempt> attempts = new ArrayList<>();
        long work = 0;
        for (StrandFinder finder : finders) {
            StrandFinder.Attempt attempt = finder.attempt(cluster);
            work += attempt.work();
            attempts.add(attempt);
            if (attempt.solution() != null) {
                return divided(cluster, attempt, attempt.solution(), work);
            }
        }
        return new Outcome(
                Collections.max(attempts, Comparator.comparingDouble(StrandFinder.Attempt::evidence)),
                work,
                List.of(),
                List.of());
    }

    /** Two strands may have been joined by chance, and then the other one gets its turn. */
    private Outcome divided(Cluster cluster, StrandFinder.Attempt attempt, StrandFinder.Solution solution, long work) {
        byte[] strand = setting.alphabet().numbersOf(solution.strand());
        List<byte[]> own = new ArrayList<>();
        List<byte[]> others = new ArrayList<>();
        for (byte[] read : cluster.reads) {
            byte[] oriented = setting.alphabet().oriented(read, attempt.orientation());
            if (clustering.belongsTo(oriented, strand)) {
                own.add(solution.block().placement().margins().cut(oriented));
            } else {
                others.add(read);
            }
        }
        return new Outcome(attempt, work, own, others);
    }
}
