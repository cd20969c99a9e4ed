package dev.deuce.simulator.cli.store;

import dev.deuce.codings.store.Decoded;
import dev.deuce.codings.store.Flanks;
import dev.deuce.codings.store.Pool;
import dev.deuce.codings.store.RestoreException;
import dev.deuce.codings.store.StorageCode;
import dev.deuce.codings.store.sequences.Restoration;
import dev.deuce.codings.store.sequences.SequenceReader;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.simulator.cli.options.CommandResult;
import dev.deuce.simulator.cli.output.ExitException;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.cli.output.Progress;
import dev.deuce.simulator.io.document.ChannelSource;
import dev.deuce.simulator.io.files.FileErrors;
import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.io.files.Spool;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code deuce decode}. */
@Command(
        name = "decode",
        description = "Restores a file from its sequence, or from reads of its blocks in any order.",
        footer = {"%nExample:", "  deuce decode reads.fastq.gz --channel dna:run=3,window=10,gc=40-60 --out photo.jpg"})
public final class DecodeCommand extends SequenceCommand {
    private static final List<String> COLUMNS =
            List.of("restored", "bytes", "blocks", "damaged", "missing", "repaired");

    record Summary(
            String channel,
            boolean restored,
            @Nullable String reason,
            long bytes,
            long blocks,
            long damaged,
            long missing,
            long repaired,
            List<Long> missingBlocks,
            List<String> warnings) {}

    @Option(
            names = "--out",
            paramLabel = "OUT",
            description = "The file to write, only if it is restored. - is standard output.")
    private @Nullable Path out;

    @Option(names = "--list", description = "Write nothing, and list the files that the reads hold.")
    private boolean list;

    @Option(names = "--file", paramLabel = "ID", description = "The file to restore, if the reads hold several.")
    private @Nullable String id;

    @Override
    public Integer call() throws IOException {
        if (out == null && !list) {
            throw new IllegalArgumentException("give --out with the file to write, or --list");
        }
        Optional<Path> target = Optional.ofNullable(list ? null : out);
        Input input = input();
        ChannelSource constraint = constraint();
        PrintWriter summaryStream = target.isPresent() ? checkOutput(target.get()) : out();
        Optional<Flanks> flanks = flanks(constraint);
        Automaton automaton = Progress.whileSolving(err(), constraint::automaton);
        StorageCode code = Progress.whileSolving(err(), () -> StorageCode.of(automaton));

        Progress progress = input.showProgress(err(), "decoding");
        try (InputStream in = input.open()) {
            SequenceReader reads = new SequenceReader(in, input::encoding, automaton.alphabet());
            Restoration restoration = new Restoration(code, reads, flanks);
            Optional<Summary> summary =
                    target.isPresent() ? restore(restoration, reads, target.get()) : Optional.empty();
            List<Pool.Entry> files = summary.isPresent() ? List.of() : restoration.files();
            progress.stop();
            if (summary.isPresent()) {
                return report(summary.get(), summaryStream, input);
            }
            reads.damage().forEach(this::warn);
            print(summaryStream, FileList.of(channelSpec(), files));
            if (!list) {
                throw new ExitException(
                        ExitStatus.BAD_INPUT, input.name() + " holds several files; choose one with --file ID");
            }
            return ExitStatus.of(!files.isEmpty());
        } finally {
            progress.stop();
        }
    }

    private int report(Summary summary, PrintWriter stream, Input input) throws IOException {
        summary.warnings().forEach(this::warn);
        print(stream, new CommandResult(table -> printTable(table, summary), summary, COLUMNS));
        if (summary.reason() != null) {
            throw new ExitException(ExitStatus.EXAMINED_FAILED, input.name() + ": " + summary.reason());
        }
        return ExitStatus.SUCCESS;
    }

    /** Returns nothing if there are several files to choose from. Nothing reaches the output until the digest has matched. */
    private Optional<Summary> restore(Restoration restoration, SequenceReader reads, Path target) throws IOException {
        List<Decoded> found = new ArrayList<>();
        OutputFile.Bytes file = stream -> found.add(restoration.restore(Optional.ofNullable(id), stream));
        try {
            if (target.equals(Input.STANDARD)) {
                writeToStandardOutput(file);
            } else {
                OutputFile.writeTogether(Map.of(target, file));
            }
            return Optional.of(summary(found.get(0), null, reads));
        } catch (IOException e) {
            // Whatever fails while a file is written comes back among the causes of a failure to write.
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof Restoration.SeveralFiles) {
                    return Optional.empty();
                }
                if (cause instanceof RestoreException failure) {
                    Decoded lost = failure.found();
                    boolean mayBeWrapped =
                            lost.blocks() == 0 && lost.missing() == 0 && lost.damaged() > 1 && reads.isPlain();
                    String hint =
                            mayBeWrapped ? ". If each block is wrapped over several lines, give it a FASTA header" : "";
                    return Optional.of(summary(lost, failure.getMessage() + hint, reads));
                }
            }
            throw e;
        }
    }

    private Summary summary(Decoded found, @Nullable String reason, SequenceReader reads) {
        return new Summary(
                channelSpec(),
                reason == null,
                reason,
                found.bytes(),
                found.blocks(),
                found.damaged(),
                found.missing(),
                found.repaired(),
                found.missingBlocks(),
                Stream.concat(reads.damage().stream(), found.warnings().stream())
                        .toList());
    }

    private void writeToStandardOutput(OutputFile.Bytes file) throws IOException {
        try (Spool spool = new Spool()) {
            spool.fill(file);
            try (InputStream restored = spool.open()) {
                restored.transferTo(environment().binaryOut());
            } catch (IOException e) {
                throw FileErrors.explain(ExitStatus.OUTPUT_LOST, e);
            }
        }
    }

    private static void printTable(PrintWriter table, Summary summary) {
        if (!summary.restored()) {
            return;
        }
        table.println("Restored " + summary.bytes() + " bytes, which match their digest.");
        if (summary.blocks() > 1 || summary.damaged() > 0) {
            table.println("Blocks: " + summary.blocks() + ", missing: " + summary.missing() + ", repaired: "
                    + summary.repaired() + ". Damaged or foreign reads: " + summary.damaged() + ".");
        }
    }
}
