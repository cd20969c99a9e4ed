package dev.deuce.bench;

import dev.deuce.codings.Codings;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Rates;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.limits.solver.ShannonBounds;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Measures {@code subdivision} on seeded random channels with three moves a side, against Shannon's inner bound. Trivial
 * channels are left out: those with a side that cannot be heard, and those whose two bounds are within 1% of each other.
 */
public final class HiddenChannels {
    private static final List<String> MOVES = List.of("0", "1", "2");
    private static final Lengths EQUAL = new Lengths(5000, 5000);

    private HiddenChannels() {}

    /** Takes the number of channels (24 by default). */
    public static void main(String[] args) {
        int count = args.length > 0 ? Integer.parseInt(args[0]) : 24;
        System.out.println("A hears      B hears       inner   outer  of inner: 5000 bits  10^5 bits");
        Random random = new Random(1);
        double leastShort = Double.POSITIVE_INFINITY;
        double leastLong = Double.POSITIVE_INFINITY;
        for (int done = 0; done < count; ) {
            Channel channel = random(random);
            ShannonBounds bounds = ShannonBounds.of(channel);
            Rates alone = bounds.alone().orElseThrow();
            if (alone.a() == 0 || alone.b() == 0) {
                continue;
            }
            double inner = EQUAL.a() / bounds.roundsAtInnerBound(EQUAL).orElseThrow();
            double outer = EQUAL.a() / bounds.meanRounds(EQUAL);
            if (outer > 1.01 * inner) {
                double atShort = 100 * rate(channel, EQUAL.a(), 100) / inner;
                double atLong = 100 * rate(channel, 100_000, 5) / inner;
                System.out.printf(
                        Locale.ROOT, "%s %7.4f %7.4f %19.1f%% %9.1f%%%n", channel, inner, outer, atShort, atLong);
                leastShort = Math.min(leastShort, atShort);
                leastLong = Math.min(leastLong, atLong);
                done++;
            }
        }
        System.out.printf(Locale.ROOT, "least %54.1f%% %9.1f%%%n", leastShort, leastLong);
    }

    private static double rate(Channel channel, int bits, int trials) {
        CheckedMatch match = new CheckedMatch(channel, Codings.named("subdivision"), bits, 2 * trials);
        return bits / LongStream.generate(match::play).limit(trials).average().orElseThrow();
    }

    /** On half of the channels both sides hear the same. */
    private static Channel random(Random random) {
        List<List<String>> heardByA = table(random);
        List<List<String>> heardByB = random.nextBoolean() ? heardByA : table(random);
        ChannelBuilder builder = Channel.builder(text(heardByA) + "  " + text(heardByB), MOVES, MOVES, List.of("open"));
        MOVES.forEach(a -> MOVES.forEach(b -> builder.allow("open", a, b, "open")));
        return builder.hears(Side.A, heardByA).hears(Side.B, heardByB).build();
    }

    private static List<List<String>> table(Random random) {
        return Stream.generate(() -> Stream.generate(() -> MOVES.get(random.nextInt(3)))
                        .limit(3)
                        .toList())
                .limit(3)
                .toList();
    }

    private static String text(List<List<String>> table) {
        return table.stream().map(row -> String.join("", row)).collect(Collectors.joining("/"));
    }
}
