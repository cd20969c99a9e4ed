package dev.deuce.simulator.cli;

import dev.deuce.core.channel.Side;
import dev.deuce.simulator.match.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An exchange as JSON. */
final class ExchangeJson implements ExchangeView {
    private final Setup setup;
    private final Json json;

    ExchangeJson(PrintWriter out, Setup setup) throws IOException {
        this.setup = setup;
        json = new Json(out);
        if (setup.trace()) {
            json.generator().writeArrayFieldStart("moves");
        }
    }

    @Override
    public void round(long number, int moveA, int moveB, int next) throws IOException {
        json.generator().writeArray(new String[] {setup.move(Side.A, moveA), setup.move(Side.B, moveB)}, 0, 2);
    }

    @Override
    public void finish(Outcome outcome) throws IOException {
        if (setup.trace()) {
            json.generator().writeEndArray();
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("coding", setup.coding());
        fields.put("channel", setup.channel().name());
        fields.put("bits", List.of(setup.lengths().a(), setup.lengths().b()));
        fields.put("key", Json.orNull(setup.trial().whitening().key()));
        fields.put("fingerprint", setup.protocol().fingerprint());
        fields.put("rounds", outcome.rounds());
        fields.put(
                "failure",
                outcome instanceof Outcome.Failed failed
                        ? new TreeMap<>(Map.of(
                                "kind",
                                failed.failure().kind().label(),
                                "message",
                                failed.failure().message()))
                        : null);
        json.finish(fields);
    }
}
