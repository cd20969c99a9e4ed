package dev.deuce.simulator.cli.exchange;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.deuce.core.channel.Side;
import dev.deuce.simulator.internal.document.Json;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.match.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An exchange as JSON. */
final class ExchangeJson implements ExchangeView {
    private final Setup setup;
    private final JsonGenerator json;
    private final List<Misheard> misheard = new ArrayList<>();
    // A's and B's signal in turn, kept until the array of moves is closed.
    private final IntStream.Builder heard = IntStream.builder();

    ExchangeJson(PrintWriter out, Setup setup) throws IOException {
        this.setup = setup;
        json = Json.begin(out);
        if (setup.trace()) {
            json.writeArrayFieldStart("moves");
        }
    }

    @Override
    public void round(Round round) throws IOException {
        json.writeArray(new String[] {setup.move(Side.A, round.moveA()), setup.move(Side.B, round.moveB())}, 0, 2);
        for (Side side : Side.values()) {
            if (setup.misheard(round, side)) {
                misheard.add(new Misheard(round.number(), side, setup.move(side.peer(), round.heardBy(side))));
            }
            if (setup.channel().hidesMoves()) {
                heard.add(round.heardBy(side));
            }
        }
    }

    @Override
    public void finish(Outcome outcome) throws IOException {
        if (setup.trace()) {
            json.writeEndArray();
        }
        if (setup.trace() && setup.channel().hidesMoves()) {
            writeHeard();
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        if (setup.trace() && setup.noisy()) {
            fields.put("misheard", misheard);
        }
        fields.put("coding", setup.coding());
        fields.put("channel", setup.channel().name());
        fields.put("bits", List.of(setup.lengths().a(), setup.lengths().b()));
        fields.put("key", Json.orNull(setup.trial().whitening().key()));
        fields.putAll(setup.noise().fields());
        fields.put("fingerprint", setup.protocol().fingerprint());
        fields.put("rounds", outcome.rounds());
        fields.put("failure", outcome instanceof Outcome.Failed failed ? new FailureJson(failed.failure()) : null);
        Json.finish(json, fields);
    }

    private void writeHeard() throws IOException {
        json.writeArrayFieldStart("heard");
        for (PrimitiveIterator.OfInt signals = heard.build().iterator(); signals.hasNext(); ) {
            String[] pair = {setup.signal(Side.A, signals.nextInt()), setup.signal(Side.B, signals.nextInt())};
            json.writeArray(pair, 0, 2);
        }
        json.writeEndArray();
    }

    record Misheard(long round, Side by, String heard) {}

    record FailureJson(String kind, String message) {
        FailureJson(Failure failure) {
            this(failure.kind().label(), failure.message());
        }
    }
}
