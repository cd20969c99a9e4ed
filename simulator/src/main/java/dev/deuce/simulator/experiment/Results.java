package dev.deuce.simulator.experiment;

import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.contest.Points;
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
    private static final Lengths CONTEST_LENGTHS = new Lengths(5000, 5000);

    /**
     * How one coding did.
     *
     * @param coding its name
     * @param guarantee the most rounds that it promises for any input
     * @param tally a copy of its outcomes
     */
    public record Row(String coding, OptionalLong guarantee, Tally tally) {}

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

    /** Tells whether a trial failed or a coding could not be prepared or hung. Declining is no failure. */
    public boolean failed() {
        return !errors.isEmpty() || rows.stream().anyMatch(row -> row.tally().failures() > 0);
    }

    /** Returns the contest's score for a row's slowest trial: 0 after a failure, nothing outside the contest's setting. */
    public Optional<Integer> points(Row row) {
        if (settings.noise().present()
                || !settings.lengths().equals(CONTEST_LENGTHS)
                || !settings.channel().hasRulesOf(Channels.rps())) {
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

    /** Returns a row's mean minus the limit, where the limit applies: on random inputs without noise. */
    public Optional<Double> aboveLimit(Row row) {
        return limit.isEmpty()
                        || settings.inputs() != InputKind.RANDOM
                        || settings.noise().present()
                ? Optional.empty()
                : row.tally().statistics().map(s -> s.mean() - limit.getAsDouble());
    }
}
