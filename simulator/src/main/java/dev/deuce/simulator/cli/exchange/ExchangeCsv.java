package dev.deuce.simulator.cli.exchange;

import dev.deuce.core.channel.Side;
import dev.deuce.simulator.internal.document.Csv;
import dev.deuce.simulator.match.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** An exchange as CSV: a row for each round of a trace, or else one for the outcome. */
final class ExchangeCsv implements ExchangeView {
    private final PrintWriter err;
    private final Setup setup;
    private final Csv csv;

    ExchangeCsv(PrintWriter out, PrintWriter err, Setup setup) throws IOException {
        this.err = err;
        this.setup = setup;
        csv = new Csv(out, columns(setup));
    }

    private static List<String> columns(Setup setup) {
        if (!setup.trace()) {
            return List.of("coding", "bitsA", "bitsB", "rounds", "failure");
        }
        return showsHeard(setup)
                ? List.of("round", "a", "b", "state", "heardByA", "heardByB")
                : List.of("round", "a", "b", "state");
    }

    private static boolean showsHeard(Setup setup) {
        return setup.noisy() || setup.channel().hidesMoves();
    }

    @Override
    public void round(Round round) throws IOException {
        List<Object> cells = new ArrayList<>(List.of(
                round.number(),
                setup.move(Side.A, round.moveA()),
                setup.move(Side.B, round.moveB()),
                setup.state(round.next())));
        if (showsHeard(setup)) {
            cells.add(setup.signal(Side.A, round.heardByA()));
            cells.add(setup.signal(Side.B, round.heardByB()));
        }
        csv.add(cells);
    }

    @Override
    public void finish(Outcome outcome) throws IOException {
        String failure =
                outcome instanceof Outcome.Failed failed ? failed.failure().toString() : "";
        if (!setup.trace()) {
            csv.add(List.of(setup.coding(), setup.lengths().a(), setup.lengths().b(), outcome.rounds(), failure));
        } else if (!failure.isEmpty()) {
            err.println("Failed, " + failure + " (coding " + setup.coding() + ")");
        }
    }
}
