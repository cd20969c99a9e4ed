package dev.deuce.simulator.cli.store;

import dev.deuce.codings.store.StorageCode;
import dev.deuce.codings.store.reads.ErrorRates;
import dev.deuce.codings.store.sequences.SequenceReader;
import dev.deuce.simulator.cli.options.CommandResult;
import dev.deuce.simulator.cli.options.FormattedCommand;
import dev.deuce.simulator.cli.output.CheckedWriter;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.cli.output.Progress;
import dev.deuce.simulator.io.document.ChannelSource;
import dev.deuce.simulator.io.files.Device;
import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.io.files.OutputFormat;
import dev.deuce.simulator.sequencing.Sequencer;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deuce reads}. */
@Command(
        name = "reads",
        description = "Simulates the sequencing of strands, so that settings can be tried before they are ordered.",
        footer = {"%nExample:", "  deuce reads order.csv --errors 0.06 --coverage 10 --spread 0.5 --out reads.fastq"})
public final class ReadsCommand extends FormattedCommand {
    private static final List<String> COLUMNS = List.of(
            "strands", "reads", "unread", "sub=errorRates.sub", "del=errorRates.del", "ins=errorRates.ins", "seed");
    private static final int LONGEST_STRAND = 2 * StorageCode.MAX_BLOCK_LENGTH;
    private static final int BEST_QUALITY = 40;

    record Summary(int strands, int reads, int unread, ErrorRates errorRates, long seed) {
        void print(PrintWriter out) {
            out.println("Wrote " + reads + " reads of " + strands + " strands, of which " + unread + " have none.");
            out.println("Errors: " + errorRates.inPercent() + ".");
        }
    }

    @Parameters(paramLabel = "STRANDS", description = "What encode wrote, or - for standard input.")
    private Path file = Input.STANDARD;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "OUT",
            description = "The FASTQ file to write, in gzip if it ends in .gz. - is standard output.")
    private Path out = Input.STANDARD;

    @Option(
            names = "--errors",
            paramLabel = "RATE|sub=S,del=D,ins=I",
            description = "The chances that a symbol is changed, dropped or inserted. One rate is split 53:45:2"
                    + " (default: ${DEFAULT-VALUE}).")
    private String errors = "0.01";

    @Option(names = "--coverage", paramLabel = "MEAN", description = "The reads of a strand (default: 10).")
    private double coverage = 10;

    @Option(
            names = "--spread",
            paramLabel = "SIGMA",
            description = "Unless it is 0, the default, the reads of a strand are Poisson with a log-normal mean.")
    private double spread;

    @Option(names = "--dropout", paramLabel = "SHARE", description = "The chance that a strand is lost (default: 0).")
    private double dropout;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the simulation (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Option(
            names = "--channel",
            paramLabel = "SPEC",
            description = "The constraint, of which only the alphabet is used (default: that of DNA).")
    private @Nullable String spec;

    @Override
    public Integer call() throws IOException {
        Sequencer sequencer = new Sequencer(ErrorSpec.parse(errors), coverage, spread, dropout, seed);
        Input input = new Input(file, environment().in());
        PrintWriter summaryStream = out.equals(Input.STANDARD) || Device.isStandardOutput(out) ? err() : out();
        if (!out.equals(Input.STANDARD)) {
            OutputFile.check(
                    "--out",
                    out,
                    Stream.concat(
                                    Stream.of(file),
                                    Stream.ofNullable(spec).flatMap(given -> ChannelSource.filesOf(given).stream()))
                            .toList());
            OutputFormat.READS.checkName(out);
        }
        String alphabet =
                spec == null ? "ACGT" : ChannelSource.of(spec).validator().alphabet();
        List<String> strands = strands(input, alphabet);
        Sequencer.Run run = sequencer.sequence(strands, alphabet);
        AtomicLong written = new AtomicLong();
        Progress progress = new Progress(err(), "reads", () -> new Progress.State(written.get(), run.count(), ""));
        try {
            write(fastq -> writeFastq(run, sequencer.errors(), fastq, written));
        } finally {
            progress.stop();
        }
        Summary summary = new Summary(strands.size(), run.count(), run.unread(), sequencer.errors(), seed);
        print(summaryStream, new CommandResult(summary::print, summary, COLUMNS));
        return ExitStatus.SUCCESS;
    }

    private static List<String> strands(Input input, String alphabet) throws IOException {
        List<String> strands = new ArrayList<>();
        try (InputStream in = input.open()) {
            SequenceReader reader = new SequenceReader(in, input::encoding, alphabet);
            while (reader.advance()) {
                String strand = reader.preview(LONGEST_STRAND);
                OptionalInt foreign = strand.chars()
                        .filter(symbol -> alphabet.indexOf(symbol) < 0)
                        .findFirst();
                if (foreign.isPresent() || strand.length() > LONGEST_STRAND) {
                    throw new IOException(input.name() + ":" + reader.line() + ": "
                            + (foreign.isPresent()
                                    ? "'" + (char) foreign.getAsInt() + "' is not in the alphabet " + alphabet
                                            + "; for another one give --channel"
                                    : "a strand has at most " + LONGEST_STRAND + " symbols"));
                }
                strands.add(strand);
            }
            if (!reader.damage().isEmpty() || strands.stream().allMatch(String::isEmpty)) {
                throw new IOException(input.name() + ": "
                        + (reader.damage().isEmpty() ? "holds no strand" : String.join("; ", reader.damage())));
            }
        }
        return strands;
    }

    private void write(OutputFile.Content fastq) throws IOException {
        if (out.equals(Input.STANDARD)) {
            Writer standard = new BufferedWriter(new CheckedWriter(out()));
            fastq.writeTo(standard);
            standard.flush();
        } else if (out.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
            OutputFile.writeTogether(Map.of(out, stream -> {
                GZIPOutputStream packed = new GZIPOutputStream(stream);
                Writer text = new BufferedWriter(new OutputStreamWriter(packed, StandardCharsets.UTF_8));
                fastq.writeTo(text);
                text.flush();
                packed.finish();
            }));
        } else {
            OutputFile.write(out, fastq);
        }
    }

    /** Every base gets the Phred quality of the whole error rate. */
    private static void writeFastq(Sequencer.Run run, ErrorRates errors, Writer fastq, AtomicLong written)
            throws IOException {
        String quality =
                Character.toString('!' + (int) Math.round(Math.min(BEST_QUALITY, -10 * Math.log10(errors.total()))));
        for (String read : run.reads()) {
            fastq.write("@read-" + written.incrementAndGet() + "\n" + read + "\n+\n" + quality.repeat(read.length())
                    + "\n");
        }
    }
}
