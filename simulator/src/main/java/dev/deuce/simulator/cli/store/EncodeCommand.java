package dev.deuce.simulator.cli.store;

import dev.deuce.codings.store.Encoded;
import dev.deuce.codings.store.Flanks;
import dev.deuce.codings.store.StorageCode;
import dev.deuce.codings.store.sequences.SequenceWriter;
import dev.deuce.core.channel.Capacity;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.simulator.cli.options.CommandResult;
import dev.deuce.simulator.cli.output.CheckedWriter;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.cli.output.Progress;
import dev.deuce.simulator.io.document.ChannelSource;
import dev.deuce.simulator.io.files.OutputFile;
import dev.deuce.simulator.io.files.OutputFormat;
import dev.deuce.simulator.io.files.Spool;
import dev.deuce.simulator.results.saved.ShellCommand;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code deuce encode}. */
@Command(
        name = "encode",
        description = "Writes a file as symbols that keep a constraint: one sequence, or blocks of an exact length.",
        footer = {"%nExample:", "  deuce encode photo.jpg --channel dna:run=3 --out order.csv"})
public final class EncodeCommand extends SequenceCommand {
    @Parameters(paramLabel = "FILE", description = "The file to read, or - for standard input.")
    private Path file = Input.STANDARD;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "OUT",
            description = "The file to write: FASTA if it ends in .fa or .fasta, a vendor's table for .csv or .tsv, and"
                    + " otherwise a sequence a line. - is standard output.")
    private Path out = Input.STANDARD;

    @Mixin
    private BlockOptions blocks;

    @Override
    public Integer call() throws IOException {
        Input input = new Input(file, environment().in());
        ChannelSource constraint = constraint();
        PrintWriter summaryStream = checkOutput(out, List.of(file));
        OutputFormat.SEQUENCES.checkName(out);
        Optional<Flanks> flanks = flanks(constraint);

        Automaton automaton = Progress.whileSolving(err(), constraint::automaton);
        OptionalInt length = blocks.length(automaton.alphabet(), flanks.isPresent());
        // On a large automaton this takes as long as the code does.
        CompletableFuture<Capacity> solving = CompletableFuture.supplyAsync(automaton::capacity);
        StorageCode code = Progress.whileSolving(err(), () -> StorageCode.of(automaton));

        List<Encoded> written = new ArrayList<>();
        write(
                input,
                writer -> written.add(
                        length.isPresent()
                                ? encodeBlocks(code, input, length.getAsInt(), flanks, writer)
                                : encodeWhole(code, input, writer)));
        Capacity capacity = Progress.whileSolving(err(), solving::join);
        Encoded encoded = written.get(0);
        boolean whole = length.isEmpty();
        EncodeSummary summary = new EncodeSummary(
                channelSpec(),
                automaton.alphabet(),
                encoded.bytes(),
                encoded.symbols(),
                encoded.blocks(),
                encoded.parityBlocks(),
                encoded.groups(),
                whole ? null : code.blockBits(length.getAsInt()),
                whole ? null : encoded.payloadBits(),
                whole ? null : length.getAsInt() + flanks.map(Flanks::length).orElse(0),
                whole ? null : encoded.id(),
                encoded.bitsPerSymbol(),
                capacity.achieved(),
                capacity.certified(),
                automaton.stricterRules(),
                decodeCommand(encoded, length));
        print(summaryStream, new CommandResult(summary::print, summary, EncodeSummary.COLUMNS));
        return ExitStatus.SUCCESS;
    }

    private void write(Input input, OutputFile.Content content) throws IOException {
        Progress progress = input.showProgress(err(), "encoding");
        try {
            if (out.equals(Input.STANDARD)) {
                Writer standard = new BufferedWriter(new CheckedWriter(out()));
                content.writeTo(standard);
                standard.flush();
            } else {
                OutputFile.write(out, content);
            }
        } finally {
            progress.stop();
        }
    }

    private Encoded encodeWhole(StorageCode code, Input input, Writer writer) throws IOException {
        SequenceWriter sequences = SequenceWriter.forFile(out.toString(), writer);
        sequences.begin("sequence");
        Encoded encoded;
        if (input.canBeReadTwice()) {
            encoded = code.encode(input::open, sequences);
        } else {
            try (InputStream in = input.open()) {
                encoded = code.encode(in, sequences);
            }
        }
        sequences.end();
        return encoded;
    }

    private Encoded encodeBlocks(StorageCode code, Input input, int length, Optional<Flanks> flanks, Writer writer)
            throws IOException {
        double redundancy = blocks.redundancy();
        double repair = blocks.repair();
        SequenceWriter sequences = SequenceWriter.forFile(out.toString(), writer);
        StorageCode.BlockSink strands = (number, block) -> sequences.write(
                "block-" + number, flanks.map(ends -> ends.around(block)).orElse(block));
        if (input.canBeReadTwice()) {
            return code.encodeBlocks(input::open, length, redundancy, repair, strands);
        }
        try (Spool spool = new Spool();
                InputStream in = input.open()) {
            spool.fill(in::transferTo);
            return code.encodeBlocks(() -> input.counted(spool.open()), length, redundancy, repair, strands);
        }
    }

    /** It runs as it stands, on what was written, and overwrites no original. */
    private String decodeCommand(Encoded encoded, OptionalInt length) {
        ShellCommand command = new ShellCommand()
                .add("decode")
                .add(out.toString().startsWith("-") && !out.equals(Input.STANDARD) ? "./" + out : out)
                .option("--channel", channelSpec());
        flanksSpec().ifPresent(flanks -> command.option("--flanks", flanks));
        if (length.isPresent()) {
            blocks.addHints(command, length.getAsInt());
            command.option("--file", encoded.id());
        }
        return command.option("--out", file.equals(Input.STANDARD) ? "restored" : "restored-" + file.getFileName())
                .toString();
    }
}
