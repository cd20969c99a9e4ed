package dev.deuce.simulator.cli.store;

import dev.deuce.simulator.cli.options.FormattedCommand;
import dev.deuce.simulator.io.document.ChannelSource;
import dev.deuce.simulator.io.files.Device;
import dev.deuce.simulator.io.files.OutputFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that reads a file under a constraint. */
abstract class SequenceCommand extends FormattedCommand {
    @Parameters(paramLabel = "FILE", description = "The file to read, or - for standard input.")
    private Path file = Input.STANDARD;

    @Option(
            names = "--channel",
            required = true,
            paramLabel = "SPEC",
            description = "The constraint: dna:run=3,window=10,gc=40-60, a YAML or JSON file, or a channel on which"
                    + " only A moves, such as rll:d=2,k=7.")
    private String spec = "";

    final Input input() throws IOException {
        return new Input(file, environment().in());
    }

    final String channelSpec() {
        return spec;
    }

    final ChannelSource constraint() throws IOException {
        return ChannelSource.of(spec);
    }

    /** Checks {@code --out}, and returns the stream that is left for the summary. */
    final PrintWriter checkOutput(Path out) throws IOException {
        List<Path> inputs = new ArrayList<>(ChannelSource.filesOf(spec));
        inputs.add(file);
        if (!out.equals(Input.STANDARD)) {
            OutputFile.check("--out", out, inputs);
        }
        return out.equals(Input.STANDARD) || Device.isStandardOutput(out) ? err() : out();
    }

    final void warn(String warning) {
        err().println("deuce: warning: " + warning);
    }
}
