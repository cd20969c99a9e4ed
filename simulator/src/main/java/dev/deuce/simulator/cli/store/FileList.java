package dev.deuce.simulator.cli.store;

import static dev.deuce.simulator.cli.output.TextTable.left;
import static dev.deuce.simulator.cli.output.TextTable.right;

import dev.deuce.codings.store.Pool;
import dev.deuce.simulator.cli.options.CommandResult;
import java.io.PrintWriter;
import java.util.List;

/** The files that some reads hold, by the keys of the JSON. */
record FileList(String channel, List<Pool.Entry> files) {
    static CommandResult of(String channel, List<Pool.Entry> files) {
        FileList list = new FileList(channel, files);
        return new CommandResult(list::print, list, List.of("id", "bytes", "blocks", "restorable"), files.stream());
    }

    private void print(PrintWriter out) {
        out.println(files.isEmpty() ? "No file was found." : row("id", "bytes", "blocks", "restorable"));
        files.forEach(file -> out.println(row(
                file.id(),
                Long.toString(file.bytes()),
                Long.toString(file.blocks()),
                file.restorable() ? "yes" : "no")));
    }

    private static String row(String id, String bytes, String blocks, String restorable) {
        return left(id, 12) + right(bytes, 12) + right(blocks, 12) + "  " + restorable;
    }
}
