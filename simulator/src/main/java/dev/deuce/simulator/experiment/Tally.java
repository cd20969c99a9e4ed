package dev.deuce.simulator.experiment;

import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.match.Outcome;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The outcomes of one coding's trials. It grows with the number of distinct round counts and not with the trials, and
 * it does not depend on the order in which outcomes are added or tallies merged. It is not safe to share between
 * threads.
 */
public final class Tally {
    /** The most failures that are kept as examples. */
    public static final int MAX_EXAMPLES = 3;

    private final NavigableMap<Long, Long> histogram = new TreeMap<>();
    private final Map<Failure.Kind, Long> failuresByKind = new EnumMap<>(Failure.Kind.class);
    private final NavigableMap<Long, Failure> examples = new TreeMap<>();
    private OptionalLong wrongBits = OptionalLong.of(0);

    /**
     * Returns the tally whose {@link #histogram}, {@link #failuresByKind}, {@link #examples} and {@link #wrongBits} were saved.
     *
     * @throws IllegalArgumentException if a count is not positive
     */
    public static Tally of(
            Map<Long, Long> histogram,
            Map<Failure.Kind, Long> failures,
            Map<Long, Failure> examples,
            OptionalLong wrongBits) {
        if (Stream.concat(histogram.values().stream(), failures.values().stream())
                        .anyMatch(count -> count < 1)
                || wrongBits.orElse(0) < 0) {
            throw new IllegalArgumentException("a count of trials must be positive");
        }
        Tally tally = new Tally();
        tally.histogram.putAll(histogram);
        tally.failuresByKind.putAll(failures);
        examples.forEach(tally::offerExample);
        tally.wrongBits = tally.trials() == 0 ? tally.wrongBits : wrongBits;
        return tally;
    }

    /** Makes an empty tally. */
    public Tally() {}

    /** Counts the outcome of a trial. A failed one stays out of the histogram. */
    public void add(long trial, Outcome outcome) {
        addWrongBits(outcome.wrongBits());
        if (outcome instanceof Outcome.Failed failed) {
            failuresByKind.merge(failed.failure().kind(), 1L, Long::sum);
            offerExample(trial, failed.failure());
        } else {
            histogram.merge(outcome.rounds(), 1L, Long::sum);
        }
    }

    /** Adds all that another tally has counted, which must be other trials. */
    public void addAll(Tally other) {
        other.histogram.forEach((rounds, count) -> histogram.merge(rounds, count, Long::sum));
        other.failuresByKind.forEach((kind, count) -> failuresByKind.merge(kind, count, Long::sum));
        other.examples.forEach(this::offerExample);
        addWrongBits(other.wrongBits);
    }

    /** Returns the number of trials, failed ones included. */
    public long trials() {
        return sum(histogram) + failures();
    }

    /** Returns the number of failed trials. */
    public long failures() {
        return sum(failuresByKind);
    }

    /** Returns the number of successful trials that took more than so many rounds. */
    public long over(long rounds) {
        return sum(histogram.tailMap(rounds, false));
    }

    /** Returns the number of successful trials by their rounds. */
    public SortedMap<Long, Long> histogram() {
        return Collections.unmodifiableSortedMap(histogram);
    }

    /** Returns the number of failed trials by class. */
    public Map<Failure.Kind, Long> failuresByKind() {
        return Collections.unmodifiableMap(failuresByKind);
    }

    /** Returns the share of the trials that failed, if there are trials. */
    public Optional<Rate> failureRate() {
        return rate(failures());
    }

    /** Returns the share of all trials that failed in one way, if there are trials. */
    public Optional<Rate> failureRate(Failure.Kind kind) {
        return rate(failuresByKind.getOrDefault(kind, 0L));
    }

    /** Returns the sum of all {@link Outcome#wrongBits}, unless a trial has none. */
    public OptionalLong wrongBits() {
        return wrongBits;
    }

    /** Returns the lowest-numbered failures by trial. */
    public SortedMap<Long, Failure> examples() {
        return Collections.unmodifiableSortedMap(examples);
    }

    /** Returns the statistics of the successful trials, if there is one. */
    public Optional<Statistics> statistics() {
        return histogram.isEmpty() ? Optional.empty() : Optional.of(Statistics.of(histogram));
    }

    private Optional<Rate> rate(long count) {
        return trials() == 0 ? Optional.empty() : Optional.of(Rate.of(count, trials()));
    }

    private void addWrongBits(OptionalLong more) {
        wrongBits = wrongBits.isPresent() && more.isPresent()
                ? OptionalLong.of(wrongBits.getAsLong() + more.getAsLong())
                : OptionalLong.empty();
    }

    private void offerExample(long trial, Failure failure) {
        examples.put(trial, failure);
        if (examples.size() > MAX_EXAMPLES) {
            examples.pollLastEntry();
        }
    }

    private static long sum(Map<?, Long> counts) {
        return counts.values().stream().mapToLong(Long::longValue).sum();
    }
}
