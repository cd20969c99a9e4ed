package dev.deuce.simulator.results;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.TailResult;
import dev.deuce.simulator.audit.WorstCase;
import dev.deuce.simulator.audit.conformance.ConformanceReport;
import dev.deuce.simulator.internal.HiddenLimits;
import dev.deuce.simulator.internal.LimitsSummary;
import dev.deuce.simulator.internal.RerunCommand;
import dev.deuce.simulator.internal.files.OutputFile;
import dev.deuce.simulator.internal.files.OutputFormat;
import dev.deuce.simulator.judge.Judgement;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A result as programs read it: what a command prints with {@code --format json} or {@code csv}. Besides the result,
 * a factory takes the settings that the output records. A channel or a coding is named as its option takes it.
 *
 * <pre>{@code
 * ResultData.ofLimits("rps", Channels.rps(), new Lengths(5000, 5000), OptionalInt.empty(), SymmetricNoise.NONE)
 *         .save(Path.of("limits.json"));
 * }</pre>
 *
 * @since 0.2
 */
public interface ResultData {
    /**
     * Writes the JSON and leaves the writer open.
     *
     * @throws IOException if the writer fails
     */
    void writeJson(Writer out) throws IOException;

    /**
     * Writes the CSV and leaves the writer open.
     *
     * @throws IOException if the writer fails
     */
    void writeCsv(Writer out) throws IOException;

    /**
     * Writes a file, which is replaced whole or not at all: CSV if its name ends in {@code .csv}, and otherwise JSON.
     *
     * @throws IOException naming the file, if it cannot be written or its name promises another format
     */
    default void save(Path file) throws IOException {
        boolean csv = file.toString().matches("(?is).*\\.csv");
        (csv ? OutputFormat.CSV : OutputFormat.JSON).checkName(file);
        OutputFile.write(file, csv ? this::writeCsv : this::writeJson);
    }

    /**
     * Computes the result of {@code deuce limits}.
     *
     * @param exactRounds the value of {@code --exact}, if any
     * @param noise the value of {@code --noise}
     * @throws IllegalArgumentException if either is given for a channel that hides moves
     */
    static ResultData ofLimits(
            String name, Channel channel, Lengths lengths, OptionalInt exactRounds, SymmetricNoise noise) {
        if (channel.hidesMoves()) {
            HiddenLimits hidden = HiddenLimits.of(name, channel, lengths, exactRounds, noise);
            return new JsonAndCsv(
                    hidden,
                    List.of("rateA", "rateB", "bound"),
                    Stream.concat(points(hidden.region(), "inner"), points(hidden.outerRegion(), "outer"))
                            .toList());
        }
        LimitsSummary limits = LimitsSummary.of(name, channel, lengths, exactRounds, noise);
        if (!limits.exact().isEmpty()) {
            return new JsonAndCsv(limits, List.of("rounds", "messages"), limits.exact());
        }
        return new JsonAndCsv(
                limits,
                List.of("rateA", "rateB"),
                points(limits.region(), "inner").toList());
    }

    private static Stream<Map<String, Object>> points(List<List<Double>> border, String bound) {
        return border.stream().map(rates -> Map.of("rateA", rates.get(0), "rateB", rates.get(1), "bound", bound));
    }

    /**
     * Returns the result of {@code deuce check}.
     *
     * @param plugins the jars that a command needs to replay a counterexample
     * @param roundCap the value of {@code --round-cap}, if any
     */
    static ResultData ofCheck(
            ConformanceReport report,
            List<Path> plugins,
            String coding,
            String channel,
            Lengths largest,
            Whitening whitening,
            long seed,
            OptionalLong roundCap) {
        return AuditData.check(
                report,
                channel,
                largest,
                whitening,
                seed,
                roundCap,
                found -> RerunCommand.trace(plugins, coding, channel, whitening, found.a(), found.b())
                        + RerunCommand.roundCap(roundCap));
    }

    /** Returns the result of {@code deuce worst-case}. */
    static ResultData ofWorstCase(WorstCase worst, String coding, String channel, Whitening whitening, long seed) {
        return AuditData.worstCase(worst, coding, channel, whitening, seed);
    }

    /** Returns the result of {@code deuce tail}. */
    static ResultData ofTail(TailResult tail, String coding, String channel, Lengths lengths, long target, long seed) {
        return AuditData.tail(tail, coding, channel, lengths, target, seed);
    }

    /**
     * Returns the result of {@code deuce judge}.
     *
     * @param tests a name for each test
     * @param settings the first keys of the JSON, such as {@code command}, with text, numbers, lists or null as values
     * @throws IllegalArgumentException if there are more or fewer names than tests
     */
    static ResultData ofJudgement(
            Judgement judgement, List<String> tests, Map<String, ? extends @Nullable Object> settings) {
        return JudgeData.of(judgement, tests, settings);
    }
}
