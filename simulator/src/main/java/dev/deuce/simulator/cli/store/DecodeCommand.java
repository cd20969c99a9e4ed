package dev.deuce.simulator.cli.store;

import dev.deuce.codings.store.Decoded;
import dev.deuce.codings.store.Pool;
import dev.deuce.codings.store.ReadOptions;
import dev.deuce.codings.store.RestoreException;
import dev.deuce.codings.store.StorageCode;
import dev.deuce.codings.store.sequences.Restoration;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deuce decode}. */
@Command(
        name = "decode",
        description = "Restores a file from its sequence, or from raw reads of its blocks.",
        footer = {
            "%nExample:",
            "  deuce decode lane1.fastq.gz lane2.fastq.gz --channel dna:run=3,window=10,gc=40-60 --out photo.jpg"
        })
public final class DecodeCommand extends SequenceCommand {
    private static final String WRAPPING_HINT = " If each block is wrapped over several lines, give it a FASTA header.";

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "The files of one pool, or - for standard input.")
    private List<Path> files = List.of();

    @Option(
            names = "--out",
            paramLabel = "OUT",
            description = "The file to write, only if it is restored. - is standard output.")
    private @Nullable Path out;

    @Option(names = "--list", description = "Write nothing, and list the files that the reads hold.")
    private boolean list;

    @Option(names = "--file", paramLabel = "ID", description = "The file to restore, if the reads hold several.")
    private @Nullable String id;

    @Option(
            names = "--block",
            paramLabel = "N",
            description = "What encode was given. Only needed when the reads are few and poor.")
    private @Nullable String block;

    @Option(names = "--repair", paramLabel = "PERCENT", description = "Likewise.")
    private @Nullable String repair;

    @Override
    public Integer call() throws IOException {
        if (out == null && !list) {
            throw new IllegalArgumentException("give --out with the file to write, or --list");
        }
        Optional<Path> target = Optional.ofNullable(list ? null : out);
        List<Input> inputs = new ArrayList<>();
        for (Path file : new LinkedHashSet<>(files)) {
            inputs.add(new Input(file, environment().in()));
        }
        ChannelSource constraint = constraint();
        PrintWriter summaryStream = target.isPresent() ? checkOutput(target.get(), files) : out();
        ReadOptions options = options(constraint);
        Automaton automaton = Progress.whileSolving(err(), constraint::automaton);
        StorageCode code = Progress.whileSolving(err(), () -> StorageCode.of(automaton));

        ReadFiles reads = new ReadFiles(inputs, automaton.alphabet());
        AtomicReference<Supplier<Progress.State>> state = new AtomicReference<>(reads.progress());
        Progress progress = Progress.ofPasses(
                err(), "decoding", () -> Objects.requireNonNull(state.get()).get());
        try (reads) {
            Restoration restoration = new Restoration(
                    code,
                    reads,
                    options.withProgress(
                            (pass, done, total) -> state.set(() -> new Progress.State(done, total, pass))));
            Optional<DecodeSummary> summary =
                    target.isPresent() ? restore(restoration, reads, target.get()) : Optional.empty();
            List<Pool.Entry> found = summary.isPresent() ? List.of() : restoration.files();
            progress.stop();
            if (summary.isPresent()) {
                return report(summary.get(), summaryStream, reads);
            }
            reads.damage().forEach(this::warn);
            restoration.warnings().forEach(this::warn);
            print(summaryStream, FileList.of(channelSpec(), found));
            if (!list) {
                throw new ExitException(
                        ExitStatus.BAD_INPUT, reads.name() + ": there are several files; choose one with --file ID");
            }
            return ExitStatus.of(!found.isEmpty());
        } finally {
            progress.stop();
        }
    }

    private ReadOptions options(ChannelSource constraint) {
        return new ReadOptions(
                flanks(constraint),
                block == null ? OptionalInt.empty() : BlockOptions.length(block),
                repair == null ? OptionalDouble.empty() : OptionalDouble.of(BlockOptions.percent("--repair", repair)),
                Optional.ofNullable(list ? null : id),
                ReadOptions.DEFAULT.progress());
    }

    private int report(DecodeSummary summary, PrintWriter stream, ReadFiles reads) throws IOException {
        summary.warnings().forEach(this::warn);
        print(stream, new CommandResult(summary::print, summary, DecodeSummary.COLUMNS));
        if (summary.reason() != null) {
            throw new ExitException(ExitStatus.EXAMINED_FAILED, reads.name() + ": " + summary.reason());
        }
        return ExitStatus.SUCCESS;
    }

    /** Returns nothing if there are several files to choose from. Nothing reaches the output until the digest has matched. */
    private Optional<DecodeSummary> restore(Restoration restoration, ReadFiles reads, Path target) throws IOException {
        List<Decoded> found = new ArrayList<>();
        OutputFile.Bytes file = stream -> found.add(restoration.restore(stream));
        try {
            if (target.equals(Input.STANDARD)) {
                writeToStandardOutput(file);
            } else {
                OutputFile.writeTogether(Map.of(target, file));
            }
            return Optional.of(DecodeSummary.of(channelSpec(), found.get(0), null, reads.damage()));
        } catch (IOException e) {
            // Whatever fails while a file is written comes back among the causes of a failure to write.
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof Restoration.SeveralFiles) {
                    return Optional.empty();
                }
                if (cause instanceof RestoreException failure) {
                    String reason = failure.getMessage()
                            + (reads.mayBeWrapped() && failure.found().missing() == 0 ? WRAPPING_HINT : "");
                    return Optional.of(DecodeSummary.of(channelSpec(), failure.found(), reason, reads.damage()));
                }
            }
            throw e;
        }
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
}
