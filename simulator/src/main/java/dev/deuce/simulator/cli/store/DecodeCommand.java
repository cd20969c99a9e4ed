package dev.deuce.simulator.cli.store;

import dev.deuce.codings.store.Decoded;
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
            required = true,
            paramLabel = "OUT",
            description = "The file to write, only if it is restored. - is standard output.")
    private Path out = Input.STANDARD;

    @Override
    public Integer call() throws IOException {
        Input input = input();
        ChannelSource constraint = constraint();
        PrintWriter summaryStream = checkOutput(out);
        Automaton automaton = Progress.whileSolving(err(), constraint::automaton);
        StorageCode code = Progress.whileSolving(err(), () -> StorageCode.of(automaton));
        List<String> warnings = new ArrayList<>();
        Decoded found;
        String reason = null;
        Progress progress = input.showProgress(err(), "decoding");
        try (InputStream in = input.open()) {
            SequenceReader reads = new SequenceReader(in, input::encoding, automaton.alphabet());
            try {
                found = restore(code, reads, warnings);
            } catch (RestoreException e) {
                found = e.found();
                reason = e.getMessage();
                if (found.blocks() == 0 && found.missing() == 0 && found.damaged() > 1 && reads.isPlain()) {
                    reason += ". If each block is wrapped over several lines, give it a FASTA header";
                }
            }
            warnings.addAll(reads.damage());
        } finally {
            progress.stop();
        }
        warnings.addAll(found.warnings());
        warnings.forEach(this::warn);
        Summary summary = new Summary(
                channelSpec(),
                reason == null,
                reason,
                found.bytes(),
                found.blocks(),
                found.damaged(),
                found.missing(),
                found.repaired(),
                found.missingBlocks(),
                warnings);
        print(summaryStream, new CommandResult(table -> printTable(table, summary), summary, COLUMNS));
        if (reason != null) {
            throw new ExitException(ExitStatus.EXAMINED_FAILED, input.name() + ": " + reason);
        }
        return ExitStatus.SUCCESS;
    }

    /** Nothing reaches the output until the digest has matched. */
    private Decoded restore(StorageCode code, SequenceReader reads, List<String> warnings) throws IOException {
        List<Decoded> found = new ArrayList<>();
        OutputFile.Bytes file = stream -> found.add(Restoration.restore(code, reads, stream, warnings::add));
        try {
            if (out.equals(Input.STANDARD)) {
                writeToStandardOutput(file);
            } else {
                OutputFile.writeTogether(Map.of(out, file));
            }
        } catch (IOException e) {
            // Whatever fails while a file is written comes back among the causes of a failure to write.
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof RestoreException failure) {
                    throw failure;
                }
            }
            throw e;
        }
        return found.get(0);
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
