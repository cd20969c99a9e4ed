package dev.deuce.simulator.cli.exchange;

import dev.deuce.core.channel.Side;
import dev.deuce.simulator.cli.exchange.ExchangeSetup.Round;
import dev.deuce.simulator.cli.options.CommandResult;
import dev.deuce.simulator.io.document.Json;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.match.Outcome;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JSON and CSV of an exchange. The CSV has a row for each round of a trace, or else one for the outcome. */
record ExchangeData(ExchangeSetup setup, List<Round> rounds) {
    private static final List<String> ROUND_COLUMNS = List.of("round", "a", "b", "state", "heardByA", "heardByB");

    record Misheard(long round, Side by, String heard) {}

    record FailureJson(String kind, String message) {}

    CommandResult result(Consumer<PrintWriter> table, Outcome outcome, @Nullable String fingerprint) {
        Failure failure = outcome instanceof Outcome.Failed failed ? failed.failure() : null;
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("coding", setup.coding());
        json.put("channel", setup.channel().name());
        json.put("bits", List.of(setup.lengths().a(), setup.lengths().b()));
        json.put("key", Json.orNull(setup.trial().whitening().key()));
        json.putAll(setup.noise().fields());
        json.put("fingerprint", fingerprint);
        json.put("rounds", outcome.rounds());
        json.put(
                "failure",
                failure == null ? null : new FailureJson(failure.kind().label(), failure.message()));
        json.put("wrongBits", Json.orNull(outcome.wrongBits()));
        if (!setup.trace()) {
            List<?> row = List.of(
                    setup.coding(),
                    setup.lengths().a(),
                    setup.lengths().b(),
                    outcome.rounds(),
                    failure == null ? "" : failure.toString());
            return new CommandResult(
                    table, json, List.of("coding", "bitsA", "bitsB", "rounds", "failure"), Stream.of(row));
        }
        // Jackson takes these as they come, so no more than the rounds themselves is in memory.
        json.put("moves", cells(1, 3).iterator());
        if (setup.channel().hidesMoves()) {
            json.put("heard", cells(4, 6).iterator());
        }
        if (setup.noisy()) {
            json.put("misheard", rounds.stream().flatMap(this::misheard).iterator());
        }
        int width = setup.noisy() || setup.channel().hidesMoves() ? 6 : 4;
        return new CommandResult(table, json, ROUND_COLUMNS.subList(0, width), cells(0, width));
    }

    /** Returns some of the {@link #ROUND_COLUMNS} of each round. */
    private Stream<List<?>> cells(int from, int to) {
        return rounds.stream()
                .map(round -> List.of(
                                round.number(),
                                setup.move(Side.A, round.moveA()),
                                setup.move(Side.B, round.moveB()),
                                setup.state(round.next()),
                                setup.signal(Side.A, round.heardByA()),
                                setup.signal(Side.B, round.heardByB()))
                        .subList(from, to));
    }

    private Stream<Misheard> misheard(Round round) {
        return Stream.of(Side.values())
                .filter(side -> setup.misheard(round, side))
                .map(side -> new Misheard(round.number(), side, setup.signal(side, round.heardBy(side))));
    }
}
