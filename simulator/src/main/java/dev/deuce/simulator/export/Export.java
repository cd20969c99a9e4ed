package dev.deuce.simulator.export;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.codings.tables.PricedPlan;
import dev.deuce.codings.tables.TabulatedRule;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a built-in coding as one {@code Main.java} that plays the contest for every length and needs only Java 17. */
public final class Export {
    private static final Channel RPS = Channels.rps();
    private static final int STATES = 3;
    private static final int MOVES = 3;

    /** The tables depend only on the ratio of the lengths, and in the contest they are equal. */
    private static final Lengths EQUAL = new Lengths(1, 1);

    private Export() {}

    /**
     * Returns the source of a program that makes the same moves as the library with this coding and whitening.
     *
     * @throws IllegalArgumentException unless a built-in coding that is a split rule has the name
     */
    public static String mainJava(String coding, Whitening whitening) {
        SplitCoding chosen = builtIn(coding.strip());
        SplitRule rule = chosen.rule(RPS, EQUAL);
        List<Plan> plans = rule instanceof TabulatedRule tables ? tables.plans() : List.of((Plan) rule);
        List<PricedPlan> menu = rule instanceof TabulatedRule tables ? tables.pricedPlans() : List.of();
        return template()
                .replace("${coding}", chosen.name())
                .replace("${whitened}", Boolean.toString(whitening.key().isPresent()))
                .replace("${key}", whitening.key().orElse(0) + "L")
                .replace("${next}", array(STATES, state -> array(MOVES, a -> array(MOVES, b -> RPS.next(state, a, b)))))
                .replace("${plans}", rows(plans.stream().map(Export::weights)))
                .replace("${menu}", rows(menu.stream().map(priced -> weights(priced.plan()))))
                .replace(
                        "${prices}",
                        rows(menu.stream().map(each -> "{" + each.priceA() + "L, " + each.priceB() + "L}")));
    }

    private static SplitCoding builtIn(String name) {
        List<SplitCoding> builtIn = ServiceLoader.load(Coding.class, Codings.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .filter(coding -> Codings.isBuiltIn(coding) && coding instanceof SplitCoding)
                .map(SplitCoding.class::cast)
                .toList();
        return builtIn.stream()
                .filter(coding -> coding.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + name + "' cannot be exported; these codings can: "
                        + builtIn.stream().map(Coding::name).collect(Collectors.joining(", "))));
    }

    private static String weights(Plan plan) {
        return array(
                STATES,
                state -> "{" + array(MOVES, plan.split(state).a()::weight) + ", "
                        + array(MOVES, plan.split(state).b()::weight) + "}");
    }

    private static String array(int length, IntFunction<Object> element) {
        return IntStream.range(0, length)
                .mapToObj(element)
                .map(Object::toString)
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static String rows(Stream<String> rows) {
        return rows.map(row -> "        " + row + ",\n").collect(Collectors.joining("", "{\n", "    }"));
    }

    private static String template() {
        try (InputStream in = Objects.requireNonNull(Export.class.getResourceAsStream("Main.java.template"))) {
            return new String(in.readAllBytes(), StandardCharsets.US_ASCII);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
