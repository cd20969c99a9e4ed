package dev.deuce.simulator.cli;

import dev.deuce.core.channel.Side;
import dev.deuce.simulator.match.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;

/** An exchange as CSV: a row for each round of a trace, or else one for the outcome. */
final class ExchangeCsv implements ExchangeView {
    private final PrintWriter err;
    private final Setup setup;
    private final Csv csv;

    ExchangeCsv(PrintWriter out, PrintWriter err, Setup setup) throws IOException {
        this.err = err;
        this.setup = setup;
        csv = new Csv(
                out,
                setup.trace()
                        ? List.of("round", "a", "b", "state")
                        : List.of("coding", "bitsA", "bitsB", "rounds", "failure"));
    }

    @Override
    public void round(long number, int moveA, int moveB, int next) throws IOException {
        csv.add(List.of(number, setup.move(Side.A, moveA), setup.move(Side.B, moveB), setup.state(next)));
    }

    @Override
    public void finish(Outcome outcome) throws IOException {
        String failure =
                outcome instanceof Outcome.Failed failed ? failed.failure().toString() : "";
        if (!setup.trace()) {
            csv.add(List.of(setup.coding(), setup.lengths().a(), setup.lengths().b(), outcome.rounds(), failure));
        } else if (!failure.isEmpty()) {
            err.println("Failed, " + failure);
        }
    }
}
