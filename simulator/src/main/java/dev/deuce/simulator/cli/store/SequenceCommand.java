package dev.deuce.simulator.cli.store;

import dev.deuce.codings.store.Flanks;
import dev.deuce.core.constraint.Constraint;
import dev.deuce.simulator.cli.options.FormattedCommand;
import dev.deuce.simulator.io.document.ChannelSource;
import dev.deuce.simulator.io.files.Device;
import dev.deuce.simulator.io.files.OutputFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that reads a file under a constraint. */
abstract class SequenceCommand extends FormattedCommand {

    @Option(
            names = "--channel",
            required = true,
            paramLabel = "SPEC",
            description = "The constraint: dna:run=3,window=10,gc=40-60, a YAML or JSON file, or a channel on which"
                    + " only A moves, such as rll:d=2,k=7.")
    private String spec = "";

    @Option(
            names = "--flanks",
            paramLabel = "LEFT,RIGHT",
            description = "Primer sites as they stand on the strand, before and after each block.")
    private @Nullable String flanks;

    final Optional<String> flanksSpec() {
        return Optional.ofNullable(flanks);
    }

    final Optional<Flanks> flanks(ChannelSource source) {
        if (flanks == null) {
            return Optional.empty();
        }
        String[] ends = flanks.split(",", -1);
        if (ends.length != 2) {
            throw new IllegalArgumentException(
                    "--flanks takes two words with a comma between them, of which one may be empty");
        }
        Constraint rules = source.constraint()
                .orElseThrow(() -> new IllegalArgumentException(
                        "--flanks needs a constraint, such as dna:run=3, and not a channel"));
        return Optional.of(Flanks.of(rules, ends[0].strip(), ends[1].strip()));
    }

    final String channelSpec() {
        return spec;
    }

    final ChannelSource constraint() throws IOException {
        return ChannelSource.of(spec);
    }

    /** Checks {@code --out}, and returns the stream that is left for the summary. */
    final PrintWriter checkOutput(Path out, List<Path> files) throws IOException {
        List<Path> inputs = new ArrayList<>(ChannelSource.filesOf(spec));
        inputs.addAll(files);
        if (!out.equals(Input.STANDARD)) {
            OutputFile.check("--out", out, inputs);
        }
        return out.equals(Input.STANDARD) || Device.isStandardOutput(out) ? err() : out();
    }

    final void warn(String warning) {
        err().println("deuce: warning: " + warning);
    }
}
