package dev.deuce.simulator.cli.store;

import static dev.deuce.simulator.cli.output.TextTable.decimal;

import dev.deuce.codings.store.Encoded;
import dev.deuce.codings.store.StorageCode;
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
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code deuce encode}. */
@Command(
        name = "encode",
        description = "Writes a file as symbols that keep a constraint: one sequence, or blocks of an exact length.",
        footer = {
            "%nExample:",
            "  deuce encode photo.jpg --channel dna:run=3,window=10,gc=40-60 \\",
            "      --block 200 --redundancy 10 --out photo.fasta"
        })
public final class EncodeCommand extends SequenceCommand {
    private static final List<String> COLUMNS = List.of(
            "bytes", "symbols", "blocks", "parityBlocks", "blockBits", "bitsPerSymbol", "capacity", "certified");

    record Summary(
            String channel,
            String alphabet,
            long bytes,
            long symbols,
            long blocks,
            long parityBlocks,
            @Nullable Integer blockBits,
            double bitsPerSymbol,
            double capacity,
            boolean certified,
            List<String> stricterRules) {}

    @Option(
            names = "--out",
            required = true,
            paramLabel = "OUT",
            description = "The file to write: FASTA if it ends in .fa or .fasta, and otherwise a sequence a line."
                    + " - is standard output.")
    private Path out = Input.STANDARD;

    @Option(
            names = "--block",
            paramLabel = "N",
            description = "Write blocks of exactly N symbols, each with its own index and check.")
    private @Nullable Integer block;

    @Option(
            names = "--redundancy",
            paramLabel = "PERCENT",
            description = "Add so many blocks to every 100, each of which makes up for a lost one (default: 0).")
    private String redundancy = "0";

    @Override
    public Integer call() throws IOException {
        double percent = percent();
        Input input = input();
        ChannelSource constraint = constraint();
        PrintWriter summaryStream = checkOutput(out);
        OutputFormat.SEQUENCES.checkName(out);
        Automaton automaton = Progress.whileSolving(err(), constraint::automaton);
        // On a large automaton this takes as long as the code does.
        CompletableFuture<Capacity> solving = CompletableFuture.supplyAsync(automaton::capacity);
        StorageCode code = Progress.whileSolving(err(), () -> StorageCode.of(automaton));
        List<Encoded> written = new ArrayList<>();
        OutputFile.Content content = writer -> written.add(encode(code, input, percent, writer));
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
        Capacity capacity = Progress.whileSolving(err(), solving::join);
        Encoded encoded = written.get(0);
        Summary summary = new Summary(
                channelSpec(),
                automaton.alphabet(),
                encoded.bytes(),
                encoded.symbols(),
                encoded.blocks(),
                encoded.parityBlocks(),
                block == null ? null : code.blockBits(block),
                encoded.bitsPerSymbol(),
                capacity.achieved(),
                capacity.certified(),
                automaton.stricterRules());
        print(summaryStream, new CommandResult(table -> printTable(table, summary), summary, COLUMNS));
        return ExitStatus.SUCCESS;
    }

    private double percent() {
        if (!redundancy.matches("\\d{1,9}(\\.\\d+)?%?")) {
            throw new IllegalArgumentException(
                    "--redundancy must be a percentage such as 10 or 2.5, not '" + redundancy + "'");
        }
        double percent = Double.parseDouble(redundancy.replace("%", ""));
        if (percent > 0 && block == null) {
            throw new IllegalArgumentException("--redundancy adds blocks, so it needs --block, as in --block 200");
        }
        return percent;
    }

    private Encoded encode(StorageCode code, Input input, double percent, Writer writer) throws IOException {
        boolean fasta = out.toString().matches("(?is).*\\.(fa|fasta|fna)");
        if (block == null) {
            try (InputStream in = input.open()) {
                writer.write(fasta ? ">sequence\n" : "");
                Encoded encoded = code.encode(in, writer);
                writer.write('\n');
                return encoded;
            }
        }
        StorageCode.BlockSink lines =
                (number, symbols) -> writer.write((fasta ? ">block-" + number + "\n" : "") + symbols + "\n");
        if (input.canBeReadTwice()) {
            return code.encodeBlocks(input::open, block, percent, lines);
        }
        try (Spool spool = new Spool();
                InputStream in = input.open()) {
            spool.fill(in::transferTo);
            return code.encodeBlocks(() -> input.counted(spool.open()), block, percent, lines);
        }
    }

    private void printTable(PrintWriter table, Summary summary) {
        String form = block == null
                ? "one sequence of " + summary.symbols() + " symbols"
                : summary.blocks() + " blocks of " + block + " symbols, which hold " + summary.blockBits()
                        + " bits each";
        table.println("Wrote " + summary.bytes() + " bytes as " + form + ".");
        if (summary.parityBlocks() > 0) {
            table.println("Of those, " + summary.parityBlocks() + " make up for as many lost ones.");
        }
        table.println("That is " + decimal(summary.bitsPerSymbol(), 4) + " bits of the file a symbol; the capacity is "
                + (summary.certified() ? "" : "at least ") + decimal(summary.capacity(), 4) + ".");
        summary.stricterRules().forEach(rule -> table.println("A window has too many states: " + rule + "."));
    }
}
