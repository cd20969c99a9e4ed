package dev.deuce.simulator.cli.audit;

import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.TailProbability;
import dev.deuce.simulator.audit.TailResult;
import dev.deuce.simulator.cli.output.TextTable;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** The result of {@code deuce tail} as people read it. */
record TailTable(String coding, String channel, Lengths lengths, long target, long seed, TailResult result) {
    void print(PrintWriter out) {
        out.println(coding + " on " + channel + ", " + lengths + " random bits");
        out.println("chance of more than " + target + " rounds: " + headline());
        result.sampling().ifPresent(sampling -> {
            out.println("95% interval: " + scientific(result.low(), RoundingMode.FLOOR) + " to "
                    + scientific(result.high(), RoundingMode.CEILING));
            out.println("effective sample size: " + Math.round(sampling.effectiveSize()) + " (" + sampling.hits()
                    + " of " + sampling.samples() + " samples exceeded the target; tilt "
                    + TextTable.decimal(sampling.tilt(), 3) + ", seed " + seed + ")");
        });
    }

    private String headline() {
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
    private static String scientific(TailProbability probability, RoundingMode mode) {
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
