package dev.deuce.simulator.experiment;

import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.internal.trials.TrialRunner;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import java.util.OptionalLong;

/** A coding in a comparison: its protocol, and its outcomes so far. */
record CodingRun(String name, Protocol protocol, OptionalLong guarantee, Tally tally) {
    static CodingRun prepare(Coding coding, Settings settings) {
        Protocol protocol = coding.prepare(settings.channel(), settings.lengths());
        return new CodingRun(coding.name(), protocol, protocol.guarantee(), new Tally());
    }

    Outcome play(Referee referee, Trial trial) {
        // An interrupt that one coding leaves behind must not reach the next.
        Thread.interrupted();
        return TrialRunner.withoutMessages(trial.play(referee, protocol));
    }

    Results.Row row() {
        Tally copy = new Tally();
        copy.addAll(tally);
        return new Results.Row(name, guarantee, copy);
    }
}
