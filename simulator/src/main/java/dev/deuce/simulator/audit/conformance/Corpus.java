package dev.deuce.simulator.audit.conformance;

import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.InputKind;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Trial;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The inputs of the suite, none of them longer than the largest lengths. */
record Corpus(Channel channel, Lengths largest, long seed, Whitening whitening) {
    private static final int EVERY_SHAPE_BITS = 6;
    private static final int EXHAUSTIVE_BITS = 10;
    /** On and around the sizes of a byte, an int and a long, where buffers are refilled. */
    private static final int[] BOUNDARY_LENGTHS = {7, 8, 9, 16, 31, 32, 33, 63, 64, 65, 129, 1000};

    private static final int RANDOM_BITS = 100_000;
    private static final int MOST_RANDOM = 64;
    private static final int FEW_RANDOM = 3;

    /** Returns the families that are played at each pair of lengths, the shortest first. */
    SortedMap<Lengths, Set<Check>> schedule() {
        SortedMap<Lengths, Set<Check>> schedule =
                new TreeMap<>(Comparator.comparingLong(Lengths::total).thenComparingInt(Lengths::b));
        BiConsumer<Check, Lengths> add =
                (family, lengths) -> schedule.computeIfAbsent(lengths, key -> EnumSet.noneOf(Check.class))
                        .add(family);
        for (int a = 0; a <= EXHAUSTIVE_BITS; a++) {
            for (int b = 0; b <= EXHAUSTIVE_BITS; b++) {
                Lengths small = clipped(a, b);
                if (small.total() > 0 && small.total() <= (a == b ? EXHAUSTIVE_BITS : EVERY_SHAPE_BITS)) {
                    add.accept(Check.EXHAUSTIVE, small);
                }
            }
        }
        int most = Math.max(largest.a(), largest.b());
        IntStream.concat(IntStream.of(BOUNDARY_LENGTHS), IntStream.of(most)).forEach(bits -> {
            add.accept(Check.STRUCTURED, clipped(bits, bits));
            add.accept(Check.RANDOM, clipped(bits, bits));
        });
        for (int bits : new int[] {0, 1, 65, most}) {
            add.accept(Check.EMPTY, clipped(bits, 0));
            add.accept(Check.EMPTY, clipped(0, bits));
        }
        for (int[] pair : new int[][] {{1, 2}, {8, 64}, {64, 65}, {1, most}, {most / 2, most}}) {
            for (Lengths lengths : List.of(clipped(pair[0], pair[1]), clipped(pair[1], pair[0]))) {
                if (lengths.a() != lengths.b() && lengths.a() > 0 && lengths.b() > 0) {
                    add.accept(Check.UNEQUAL, lengths);
                }
            }
        }
        return schedule;
    }

    /** Tells whether the worst-case search and the check with threads run at these lengths. */
    boolean runsCostlyChecks(Lengths lengths) {
        return List.of(clipped(8, 8), clipped(64, 64), largest).contains(lengths);
    }

    List<Inputs> inputs(Check family, Lengths lengths) {
        return switch (family) {
            case EXHAUSTIVE ->
                LongStream.range(0, 1L << lengths.total())
                        .mapToObj(both -> new Inputs(
                                Bits.ofNumber(both >> lengths.b(), lengths.a()),
                                Bits.ofNumber(both % (1L << lengths.b()), lengths.b())))
                        .toList();
            case STRUCTURED -> structured(lengths).distinct().toList();
            case RANDOM -> random(lengths, Math.min(MOST_RANDOM, FEW_RANDOM + RANDOM_BITS / lengths.total()));
            default -> sample(lengths);
        };
    }

    /** Returns a few inputs of every sort. */
    List<Inputs> sample(Lengths lengths) {
        return Stream.concat(structured(lengths), random(lengths, FEW_RANDOM).stream())
                .distinct()
                .toList();
    }

    List<Inputs> random(Lengths lengths, long count) {
        return LongStream.range(0, count)
                .mapToObj(number -> trial(InputKind.RANDOM, lengths, number))
                .toList();
    }

    /** Each pattern also comes whitened. Whitening is its own inverse, so the coding then sees the pattern itself. */
    private Stream<Inputs> structured(Lengths lengths) {
        Inputs zeros = Inputs.zeros(lengths);
        Stream<Inputs> kinds = Stream.of(InputKind.values())
                .filter(kind -> kind != InputKind.RANDOM)
                .map(kind -> trial(kind, lengths, 0));
        Stream<Inputs> more = Stream.of(
                new Inputs(zeros.a(), zeros.b().complement()),
                new Inputs(zeros.a().complement(), zeros.b()),
                zeros.map((side, bits) -> single(0, bits.length())),
                zeros.map((side, bits) -> single(bits.length() - 1, bits.length())));
        return Stream.concat(kinds, more).flatMap(inputs -> Stream.of(inputs, inputs.map(whitening::apply)));
    }

    private static Bits single(int one, int length) {
        return Bits.parse(length == 0 ? "" : "0".repeat(one) + "1" + "0".repeat(length - one - 1));
    }

    private Inputs trial(InputKind kind, Lengths lengths, long number) {
        Trial trial =
                Settings.of(channel, lengths).withInputs(kind).withSeed(seed).trial(number);
        return new Inputs(trial.a(), trial.b());
    }

    private Lengths clipped(int a, int b) {
        return new Lengths(Math.min(a, largest.a()), Math.min(b, largest.b()));
    }
}
