package dev.deuce.simulator.cli.audit;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.audit.WorstCase;
import dev.deuce.simulator.audit.WorstCaseSearch;
import dev.deuce.simulator.cli.options.BitsOption;
import dev.deuce.simulator.cli.options.ChannelOption;
import dev.deuce.simulator.cli.options.CodingOptions;
import dev.deuce.simulator.cli.options.FormatOption;
import dev.deuce.simulator.cli.options.Subcommand;
import dev.deuce.simulator.cli.options.WhiteningOptions;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.contest.TestFile;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.internal.files.OutputFile;
import dev.deuce.simulator.io.ChannelFile;
import dev.deuce.simulator.results.ResultData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
public final class WorstCaseCommand extends Subcommand {
    @Mixin
    private CodingOptions codingOptions;

    @Mixin
    private ChannelOption channelOption;

    @Mixin
    private BitsOption bits;

    @Mixin
    private WhiteningOptions whiteningOptions;

    @Option(
            names = "--beam",
            paramLabel = "W",
            description = "Follow W transcripts for each channel state (default: all up to "
                    + WorstCaseSearch.EXHAUSTIVE_BITS + " bits in total, then as many as take a few seconds).")
    private @Nullable Integer beam;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "Seeds the trials for a coding that is not a split rule (default: ${DEFAULT-VALUE}).")
    private long seed = Settings.DEFAULT_SEED;

    @Option(
            names = "--round-cap",
            paramLabel = "R",
            description = "An exchange that needs more rounds fails (default: as in compare).")
    private @Nullable Long roundCap;

    @Option(names = "--save-test", paramLabel = "F", description = "Write the inputs as a contest test file.")
    private @Nullable Path testFile;

    @Mixin
    private FormatOption format;

    @Override
    public Integer call() throws IOException {
        Channel channel = channelOption.channel();
        Lengths lengths = bits.lengths(channel);
        Whitening whitening = whiteningOptions.whitening();
        Coding coding = codingOptions.watched(whitening);
        WorstCaseSearch search = search(channel, lengths);
        if (testFile != null) {
            checkTestFile(testFile, lengths);
        }
        Protocol protocol;
        try {
            protocol = codingOptions.run(() -> coding.prepare(channel, lengths));
        } catch (DeclinedException e) {
            throw new IllegalArgumentException(coding.name() + " declines: " + e.getMessage(), e);
        }
        WorstCase worst = codingOptions.run(() -> search.run(protocol));
        if (testFile != null) {
            new TestFile(List.of(new TestFile.Case(worst.a(), worst.b()))).write(testFile);
        }
        format.print(
                out(),
                new WorstCaseTable(coding.name(), channelOption.spec(), whitening, worst, testFile)::print,
                () -> ResultData.ofWorstCase(worst, coding.name(), channelOption.spec(), whitening, seed));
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
        String channel = channelOption.spec();
        OutputFile.check("--save-test", file, ChannelFile.isBuiltIn(channel) ? List.of() : List.of(Path.of(channel)));
    }
}
