package dev.deuce.simulator.cli.audit;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.WorstCase;
import dev.deuce.simulator.audit.WorstCaseSearch;
import dev.deuce.simulator.cli.options.CommandResult;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.cli.output.TextTable;
import dev.deuce.simulator.contest.TestFile;
import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.io.files.OutputFormat;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code deuce worst-case}. */
@Command(
        name = "worst-case",
        description = "Finds inputs that make a coding slow, and replays them through the referee.",
        footer = {
            "%nExamples:",
            "  deuce worst-case --save-test slow.txt",
            "  deuce worst-case --coding guarded --bits 10"
        })
public final class WorstCaseCommand extends AuditCommand {
    private static final int LONGEST_SHOWN = 100;
    private static final List<String> COLUMNS = List.of(
            "coding channel bitsA=bits.0 bitsB=bits.1 key seed rounds exact method effort guarantee guaranteeClaimed finding a b"
                    .split(" ", -1));

    record WorstCaseJson(
            String coding,
            String channel,
            List<Integer> bits,
            @Nullable Long key,
            long seed,
            long rounds,
            boolean exact,
            String method,
            long effort,
            @Nullable Long guarantee,
            boolean guaranteeClaimed,
            @Nullable String finding,
            String a,
            String b) {}

    @Option(
            names = "--beam",
            paramLabel = "W",
            description = "Follow W transcripts for each channel state (default: all up to "
                    + WorstCaseSearch.EXHAUSTIVE_BITS + " bits in total, then as many as take a few seconds).")
    private @Nullable Integer beam;

    @Option(
            names = "--round-cap",
            paramLabel = "R",
            description = "An exchange that needs more rounds fails (default: as in compare).")
    private @Nullable Long roundCap;

    @Option(names = "--save-test", paramLabel = "F", description = "Write the inputs as a contest test file.")
    private @Nullable Path testFile;

    @Override
    int audit(Channel channel, Lengths lengths, Whitening whitening) throws IOException {
        Coding coding = codingOptions.watched(channel, whitening);
        WorstCaseSearch search = search(channel, lengths);
        if (testFile != null) {
            checkTestFile(testFile, lengths);
        }
        WorstCase worst = codingOptions.run(() -> search.prepareAndRun(coding));
        if (testFile != null) {
            new TestFile(List.of(new TestFile.Case(worst.a(), worst.b()))).write(testFile);
        }
        WorstCaseJson json = new WorstCaseJson(
                coding.name(),
                options.channelSpec(),
                List.of(lengths.a(), lengths.b()),
                Json.orNull(whitening.key()),
                seed,
                worst.rounds(),
                worst.exact(),
                worst.method().label(),
                worst.effort(),
                Json.orNull(worst.guarantee()),
                worst.claimed(),
                worst.finding().orElse(null),
                worst.a().toString(),
                worst.b().toString());
        print(
                out(),
                new CommandResult(out -> printTable(out, coding.name(), channel, whitening, worst), json, COLUMNS));
        return ExitStatus.of(worst.finding().isEmpty());
    }

    private WorstCaseSearch search(Channel channel, Lengths lengths) {
        WorstCaseSearch search = new WorstCaseSearch(channel, lengths).withSeed(seed);
        if (beam != null) {
            search = search.withBeam(beam);
        }
        return roundCap == null ? search : search.withRoundCap(roundCap);
    }

    private void checkTestFile(Path file, Lengths lengths) throws IOException {
        TestFile.checkLengths(lengths);
        if (file.toString().equals("-")) {
            throw new IllegalArgumentException("--save-test takes a file; --format json prints the inputs");
        }
        OutputFile.check("--save-test", file, options.channelFiles());
        OutputFile.check("--save-test", file, codingOptions.jars());
        OutputFormat.TEST.checkName(file);
    }

    private void printTable(PrintWriter out, String coding, Channel channel, Whitening whitening, WorstCase worst) {
        out.println(coding + " on " + options.channelSpec() + ", " + Lengths.of(worst.a(), worst.b()) + " bits, "
                + describe(whitening));
        out.println();
        line(out, "rounds", worst.rounds() + " (" + certainty(worst) + ")");
        worst.finding().ifPresent(finding -> line(out, "FAILED", finding));
        line(out, "guarantee", guarantee(worst));
        line(out, "search", method(worst, channel));
        boolean brief = Math.max(worst.a().length(), worst.b().length()) <= LONGEST_SHOWN;
        if (brief || (worst.finding().isPresent() && testFile == null)) {
            line(out, "a", worst.a().length() == 0 ? "''" : worst.a().toString());
            line(out, "b", worst.b().length() == 0 ? "''" : worst.b().toString());
        } else if (testFile == null) {
            line(out, "inputs", "too long to show; use --format json or --save-test FILE");
        }
        if (testFile != null) {
            line(out, "inputs", "saved in " + testFile);
        }
    }

    private static String guarantee(WorstCase worst) {
        OptionalLong rounds = worst.guarantee();
        if (rounds.isEmpty()) {
            return TextTable.NONE;
        }
        return rounds.getAsLong() + (worst.claimed() ? " (the coding's own claim)" : "");
    }

    private static String certainty(WorstCase worst) {
        if (worst.finding().isPresent()) {
            return "played on the inputs that show the failure";
        }
        if (!worst.exact()) {
            return "the worst found; slower inputs may exist";
        }
        return worst.method() == WorstCase.Method.EXHAUSTIVE
                ? "exact: no input is slower"
                : "exact: it equals the guarantee";
    }

    private static String method(WorstCase worst, Channel channel) {
        return switch (worst.method()) {
            case EXHAUSTIVE -> "exhaustive, " + worst.effort() + " transcripts";
            case BEAM -> "beam of " + worst.effort() + " for each state";
            case TRIALS ->
                "only " + worst.effort() + " trials, since "
                        + (channel.hidesMoves()
                                ? "a search needs a public transcript and the channel hides moves"
                                : "the coding is not a split rule and has no walk")
                        + "; trials miss rare inputs";
        };
    }

    private static void line(PrintWriter out, String label, String text) {
        out.println(TextTable.left(label, 11) + text);
    }
}
