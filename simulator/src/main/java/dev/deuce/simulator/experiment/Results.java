package dev.deuce.simulator.experiment;

import dev.deuce.codings.Codings;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.contest.score.Points;
import dev.deuce.simulator.match.Failure;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * A snapshot of a comparison. Every coding in it has run the same trials.
 *
 * @param settings what was run
 * @param requested the trials asked for
 * @param completed the trials done
 * @param limit the proved lower bound on the mean rounds for random inputs, if one is known
 * @param rows the codings that ran, in the order given
 * @param skipped the codings that declined the channel or the lengths
 * @param errors the codings that threw something else while they were prepared, or that hung
 */
public record Results(
        Settings settings,
        long requested,
        long completed,
        OptionalDouble limit,
        List<Row> rows,
        List<Absent> skipped,
        List<Absent> errors) {

    private static final double STANDARD_ERRORS = 6;

    /**
     * How one coding did.
     *
     * @param coding its name
     * @param guarantee the most rounds that it promises for any input
     * @param tally a copy of its outcomes
     * @param guaranteeClaimed whether there is a guarantee that is only a claim, as the coding is not built in
     * @param worstCaseLimit the {@linkplain Settings#worstCaseLimit bound} that such a claim was held against, if any
     * @param notes what its protocol {@linkplain Protocol#notes says} of itself
     */
    public record Row(
            String coding,
            OptionalLong guarantee,
            Tally tally,
            boolean guaranteeClaimed,
            OptionalLong worstCaseLimit,
            List<String> notes) {
        /** Copies the notes. */
        public Row {
            notes = List.copyOf(notes);
        }

        /** Returns a row without trials, for a coding and its protocol. */
        public static Row of(Coding coding, Protocol protocol, Settings settings) {
            OptionalLong guarantee = protocol.guarantee();
            boolean claimed = guarantee.isPresent() && !Codings.isBuiltIn(coding);
            OptionalLong bound = claimed ? settings.worstCaseLimit() : OptionalLong.empty();
            return new Row(coding.name(), guarantee, new Tally(), claimed, bound, protocol.notes());
        }

        /** Returns this row with a copy of the given outcomes in place of its own. */
        public Row withTally(Tally outcomes) {
            Tally copy = new Tally();
            copy.addAll(outcomes);
            return new Row(coding, guarantee, copy, guaranteeClaimed, worstCaseLimit, notes);
        }
    }

    /**
     * A coding that has no results.
     *
     * @param coding its name
     * @param reason why not
     * @param trial the trial in which it hung; nothing if it never played
     */
    public record Absent(String coding, String reason, OptionalLong trial) {
        /** Stands for a coding that never played. */
        public Absent(String coding, String reason) {
            this(coding, reason, OptionalLong.empty());
        }
    }

    /** Tells whether some of the trials asked for are missing. */
    public boolean partial() {
        return completed < requested;
    }

    /**
     * Tells whether a trial failed, a guarantee was broken, or a coding could not be prepared or hung. Declining is no
     * failure.
     */
    public boolean failed() {
        return !errors.isEmpty() || rows.stream().anyMatch(row -> row.tally().failures() > 0 || guaranteeBroken(row));
    }

    /** Tells whether a trial without noise took more rounds than the row's guarantee, or was cut off beyond it. */
    public boolean guaranteeBroken(Row row) {
        if (row.guarantee().isEmpty() || settings.noise().present()) {
            return false;
        }
        long most = row.guarantee().getAsLong();
        return row.tally().over(most) > 0
                || (row.tally().failuresByKind().containsKey(Failure.Kind.ROUND_CAP)
                        && settings.referee().roundCap(settings.lengths(), row.guarantee()) >= most);
    }

    /**
     * Tells whether a row's guarantee is below a proved bound on the worst case, so that no correct coding can keep it.
     * The bound on the mean is one too.
     */
    public boolean guaranteeBelowBound(Row row) {
        double bound = Math.max((double) row.worstCaseLimit().orElse(0), limit.orElse(0));
        return row.guarantee().isPresent() && (double) row.guarantee().getAsLong() < bound;
    }

    /** Returns the highest round cap of any row. They differ only where a guarantee raises the default. */
    public long roundCap() {
        OptionalLong highest =
                rows.stream().flatMapToLong(row -> row.guarantee().stream()).max();
        return settings.referee().roundCap(settings.lengths(), highest);
    }

    /**
     * Tells whether a row's mean lies over six standard errors below the limit, which suggests that its players share
     * more than their moves. It is false after a failed trial, since the mean of the others is biased.
     */
    public boolean farBelowLimit(Row row) {
        Optional<Double> above = aboveLimit(row);
        if (row.tally().failures() > 0 || above.isEmpty() || above.get() >= 0) {
            return false;
        }
        // A few trials may agree by chance, so the sd is at least that of bits whose costs scatter by twice their mean.
        double leastSd =
                2 * limit.getAsDouble() / Math.sqrt((double) settings.lengths().total());
        double sd = row.tally()
                .statistics()
                .flatMap(Statistics::spread)
                .map(spread -> Math.max(spread.sd(), leastSd))
                .orElse(leastSd);
        return -above.get()
                > STANDARD_ERRORS * sd / Math.sqrt((double) row.tally().trials());
    }

    /** Returns the contest's score for a row's slowest trial: 0 after a failure, nothing outside the contest's setting. */
    public Optional<Integer> points(Row row) {
        if (settings.noise().present() || !settings.isContest()) {
            return Optional.empty();
        }
        return row.tally().failures() > 0
                ? Optional.of(0)
                : row.tally().statistics().map(s -> Points.forRounds(s.max()));
    }

    /** Returns a row's mean divided by the bits of both messages, if there are any. */
    public Optional<Double> roundsPerBit(Row row) {
        long bits = settings.lengths().total();
        return bits == 0 ? Optional.empty() : row.tally().statistics().map(s -> s.mean() / bits);
    }

    /** Returns the share of wrong bits in a row's best guesses, failed trials included, if every trial gave them. */
    public Optional<Double> bitErrorRate(Row row) {
        double bits = (double) settings.lengths().total() * (double) row.tally().trials();
        OptionalLong wrong = row.tally().wrongBits();
        return bits > 0 && wrong.isPresent() ? Optional.of((double) wrong.getAsLong() / bits) : Optional.empty();
    }

    /** Returns a row's mean minus the limit, where the limit applies: on random inputs without noise. */
    public Optional<Double> aboveLimit(Row row) {
        return limit.isEmpty()
                        || settings.inputs() != InputKind.RANDOM
                        || settings.noise().present()
                ? Optional.empty()
                : row.tally().statistics().map(s -> s.mean() - limit.getAsDouble());
    }
}
