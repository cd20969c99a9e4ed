package dev.deuce.simulator.cli.audit;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.internal.transcript.PublicMoves;
import dev.deuce.simulator.audit.Tail;
import dev.deuce.simulator.audit.TailResult;
import dev.deuce.simulator.cli.options.CommandResult;
import dev.deuce.simulator.cli.output.ExitStatus;
import dev.deuce.simulator.cli.output.TextTable;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code deuce tail}. */
@Command(
        name = "tail",
        description = "Finds the chance that a coding needs more rounds than a target, however small it is.",
        footer = {"%nExample:", "  deuce tail --coding arithmetic --target 5000"})
public final class TailCommand extends AuditCommand {
    private static final List<String> COLUMNS =
            List.of(("coding channel bitsA=bits.0 bitsB=bits.1 target seed method probability"
                            + " ciLow=ci.0 ciHigh=ci.1 log10Probability log10CiLow=log10Ci.0 log10CiHigh=log10Ci.1 samples hits"
                            + " effectiveSampleSize tilt trusted warnings claimedGuarantee")
                    .split(" ", -1));

    @Option(names = "--target", paramLabel = "R", description = "The rounds to exceed (default: ${DEFAULT-VALUE}).")
    private long target = 5000;

    @Option(names = "--samples", paramLabel = "K", description = "The transcripts to draw (default: ${DEFAULT-VALUE}).")
    private int samples = 10_000;

    @Override
    int audit(Channel channel, Lengths lengths, Whitening whitening) throws IOException {
        // Refused here, where it is not taken for the coding's refusal.
        PublicMoves.require(channel, "tail");
        Coding coding = codingOptions.watched(channel, whitening);
        TailResult result = codingOptions.run(() -> new Tail(coding, channel, lengths).above(target, samples, seed));
        TailJson json = TailJson.of(coding.name(), options.channelSpec(), lengths, target, seed, result);
        print(out(), new CommandResult(out -> printTable(out, coding.name(), lengths, result), json, COLUMNS));
        result.warnings().forEach(warning -> err().println("warning: " + warning));
        return ExitStatus.SUCCESS;
    }

    private void printTable(PrintWriter out, String coding, Lengths lengths, TailResult result) {
        out.println(coding + " on " + options.channelSpec() + ", " + lengths + " random bits");
        out.println("chance of more than " + target + " rounds: " + headline(result, lengths));
        result.sampling().ifPresent(sampling -> {
            out.println("95% interval: " + scientific(result.low(), RoundingMode.FLOOR) + " to "
                    + scientific(result.high(), RoundingMode.CEILING));
            out.println("effective sample size: " + Math.round(sampling.effectiveSize()) + " (" + sampling.hits()
                    + " of " + sampling.samples() + " samples exceeded the target; tilt "
                    + TextTable.decimal(sampling.tilt(), 3) + ", seed " + seed + ")");
        });
        result.claim().ifPresent(claim -> {
            boolean refuted =
                    claim <= target && Double.isFinite(result.probability().log10());
            out.println("the coding claims at most " + claim + " rounds, which "
                    + (refuted ? "is false: some matches took longer" : "this result does not rely on"));
        });
    }

    private static String headline(TailResult result, Lengths lengths) {
        return switch (result.method()) {
            case GUARANTEE -> "exactly 0, by the coding's guarantee";
            case ENUMERATION -> {
                long pairs = 1L << lengths.total();
                yield "exactly " + Math.round(result.probability().value() * (double) pairs) + " in " + pairs + " ("
                        + scientific(result.probability(), RoundingMode.HALF_EVEN) + "), by counting every transcript";
            }
            case PLAIN_SAMPLING, IMPORTANCE_SAMPLING ->
                scientific(result.probability(), RoundingMode.HALF_EVEN) + ", estimated by "
                        + result.method().label().replace('-', ' ') + (result.trusted() ? "" : ", not to be trusted");
        };
    }

    /** Three digits, taken from the logarithm where the value has underflowed. */
    private static String scientific(TailResult.Probability probability, RoundingMode mode) {
        if (!Double.isFinite(probability.log10())) {
            return "0";
        }
        int exponent = (int) Math.floor(probability.log10());
        BigDecimal value = probability.value() >= Double.MIN_NORMAL
                ? BigDecimal.valueOf(probability.value())
                : BigDecimal.valueOf(Math.pow(10, probability.log10() - exponent))
                        .scaleByPowerOfTen(exponent);
        return String.format(Locale.ROOT, "%.3g", value.round(new MathContext(3, mode)));
    }
}
