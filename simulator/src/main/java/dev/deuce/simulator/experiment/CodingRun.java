package dev.deuce.simulator.experiment;

import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.internal.transcript.Protocols;
import dev.deuce.simulator.experiment.trials.TrialRunner;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;

/** A coding in a comparison: its protocol, and the row that counts its outcomes. */
record CodingRun(Protocol protocol, Results.Row live) {
    static CodingRun prepare(Coding coding, Settings settings) {
        Protocol protocol = Protocols.prepare(coding, settings.channel(), settings.lengths(), settings.noise());
        return new CodingRun(protocol, Results.Row.of(coding, protocol, settings));
    }

    String name() {
        return live.coding();
    }

    Tally tally() {
        return live.tally();
    }

    Outcome play(Referee referee, Trial trial) {
        // An interrupt that one coding leaves behind must not reach the next.
        Thread.interrupted();
        return TrialRunner.withoutMessages(trial.play(referee, protocol));
    }

    Results.Row row() {
        return live.withTally(live.tally());
    }
}
