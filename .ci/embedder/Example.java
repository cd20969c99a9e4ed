package example;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.conformance.Conformance;
import dev.deuce.simulator.export.Export;
import dev.deuce.simulator.io.ChannelFile;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import dev.deuce.simulator.report.Report;
import dev.deuce.simulator.sweep.Sweep;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs an exchange, and then each part that leans on reflection, services or resources. */
public final class Example {
    private Example() {}

    public static void main(String[] args) throws Exception {
        Channel channel = ChannelFile.read(Path.of(args[0]));
        Bits a = Bits.parse("0110100110");
        Bits b = Bits.parse("111000");
        Coding coding = Codings.named("arithmetic");
        Outcome outcome = new Referee(channel).play(coding.prepare(channel, Lengths.of(a, b)), a, b);
        require(outcome instanceof Outcome.Delivered done && done.receivedByA().equals(b), "the exchange");

        Path folder = Files.createTempDirectory(Path.of("."), "sweep");
        Path grid = Files.writeString(
                folder.resolve("grid.yaml"),
                "{channels: rps, codings: [ternary, guarded], bits: [20, '30:10'], noise: [0, 0.01], trials: 20}");
        require(!Sweep.read(grid).run(folder.resolve("out"), 2, progress -> {}).failed(), "the sweep");
        StringWriter page = new StringWriter();
        Report.read(folder.resolve("out")).writeHtml(page);
        require(page.toString().contains("ternary"), "the report");

        Conformance.named("ternary", List.of()).run().assertPassed();
        require(Export.mainJava("naive", Whitening.NONE).contains("class Main"), "the export");
        System.out.println("delivered in " + outcome.rounds() + " rounds, in " + Referee.class.getModule());
    }

    private static void require(boolean holds, String what) {
        if (!holds) {
            throw new AssertionError(what + " went wrong");
        }
    }
}
