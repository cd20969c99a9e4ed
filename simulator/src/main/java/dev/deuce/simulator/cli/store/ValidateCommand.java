package dev.deuce.simulator.cli.store;

import dev.deuce.codings.store.Flanks;
import dev.deuce.codings.store.StorageCode;
import dev.deuce.codings.store.sequences.SequenceReader;
import dev.deuce.core.constraint.Validator;
import dev.deuce.simulator.cli.options.CommandResult;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.cli.output.Progress;
import dev.deuce.simulator.io.document.ChannelSource;
import dev.deuce.simulator.io.document.Spelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code deuce validate}. */
@Command(
        name = "validate",
        description = "Checks sequences against the rules themselves, and says where one breaks which rule.",
        footer = {"%nExample:", "  deuce validate photo.fasta --channel dna:run=3,window=10,gc=40-60"})
public final class ValidateCommand extends SequenceCommand {
    @Parameters(paramLabel = "FILE", description = "The file to read, or - for standard input.")
    private Path file = Input.STANDARD;

    private static final int MOST_LISTED = 10_000;
    private static final int LONGEST_STRAND = 2 * StorageCode.MAX_BLOCK_LENGTH;
    private static final int MOST_SHOWN = 20;
    private static final List<String> COLUMNS = List.of("sequence", "name", "line", "from", "to", "rule", "found");

    record Located(long sequence, @Nullable String name, long line, long from, long to, String rule, String found) {}

    record Summary(
            String channel,
            boolean valid,
            long sequences,
            long symbols,
            long violationCount,
            List<Located> violations) {}

    private final List<Located> violations = new ArrayList<>();
    private long violationCount;
    private long sequences;
    private long symbols;

    @Override
    public Integer call() throws IOException {
        Input input = new Input(file, environment().in());
        ChannelSource constraint = constraint();
        Validator validator = constraint.validator();
        Optional<Flanks> flanks = flanks(constraint);
        Progress progress = input.showProgress(err(), "validating");
        try (InputStream in = input.open()) {
            checkAll(validator, flanks, new SequenceReader(in, input::encoding, validator.alphabet()), input.name());
        } finally {
            progress.stop();
        }
        Summary summary =
                new Summary(channelSpec(), violationCount == 0, sequences, symbols, violationCount, violations);
        print(
                out(),
                new CommandResult(table -> printTable(table, input.name()), summary, COLUMNS, violations.stream()));
        return ExitStatus.of(summary.valid());
    }

    private void checkAll(Validator validator, Optional<Flanks> flanks, SequenceReader reader, String file)
            throws IOException {
        long width = 0;
        long lastShorter = 0;
        long ofFullWidth = 0;
        while (reader.advance()) {
            sequences++;
            Consumer<Validator.Violation> found = violation -> add(reader, violation);
            long length = flanks.isPresent()
                    ? flanks.get().check(validator, strand(reader, file), found)
                    : validator.check(reader, found);
            symbols += length;
            width = sequences == 1 ? length : width;
            ofFullWidth += length == width ? 1 : 0;
            lastShorter = length < width ? sequences : lastShorter;
        }
        if (!reader.damage().isEmpty()) {
            throw new IOException(file + ": " + String.join("; ", reader.damage()));
        }
        if (sequences == 0) {
            throw new IOException(file + ": holds no sequence");
        }
        if (symbols == 0) {
            throw new IOException(file + ": holds no symbols, only headers up to line " + reader.line());
        }
        if (reader.isPlain() && sequences > 2 && lastShorter == sequences && ofFullWidth == sequences - 1) {
            warn("each line was checked as a sequence; if they are one that is wrapped, put a line >name before them");
        }
    }

    private static String strand(SequenceReader reader, String file) throws IOException {
        String strand = reader.preview(LONGEST_STRAND);
        if (strand.length() > LONGEST_STRAND) {
            throw new IOException(
                    file + ":" + reader.line() + ": with --flanks a strand has at most " + LONGEST_STRAND + " symbols");
        }
        return strand;
    }

    private void add(SequenceReader reader, Validator.Violation violation) {
        if (violationCount++ < MOST_LISTED) {
            violations.add(new Located(
                    sequences,
                    reader.name().orElse(null),
                    reader.line(),
                    violation.from(),
                    violation.to(),
                    violation.rule(),
                    violation.found()));
        }
    }

    private void printTable(PrintWriter table, String file) {
        for (Located at : violations.subList(0, Math.min(violations.size(), MOST_SHOWN))) {
            table.println(file + ":" + at.line() + ": " + (at.name() == null ? "" : Spelling.quote(at.name()) + ", ")
                    + (at.from() == at.to() ? "symbol " + at.to() : "symbols " + at.from() + "-" + at.to()) + ": "
                    + at.found() + " breaks " + at.rule());
        }
        if (violationCount > MOST_SHOWN) {
            table.println("... --format json or csv lists the first " + MOST_LISTED);
        }
        table.println((violationCount == 0 ? "Valid" : "NOT VALID") + ". Sequences: " + sequences + ", symbols: "
                + symbols + ", violations: " + violationCount + ".");
    }
}
