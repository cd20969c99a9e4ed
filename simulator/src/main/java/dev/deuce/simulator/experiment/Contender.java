package dev.deuce.simulator.experiment;

import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import java.util.Optional;
import java.util.OptionalLong;

/** A coding in a comparison: its protocol and its outcomes so far. The {@link Crew}'s lock guards the outcomes. */
final class Contender {
    private final String name;
    private final Protocol protocol;
    private final OptionalLong guarantee;
    private final Tally tally = new Tally();
    private volatile Optional<Results.Absent> dropped = Optional.empty();

    Contender(Coding coding, Settings settings) {
        name = coding.name();
        protocol = coding.prepare(settings.channel(), settings.lengths());
        guarantee = protocol.guarantee();
    }

    String name() {
        return name;
    }

    Outcome play(Referee referee, Trial trial) {
        Outcome outcome = trial.play(referee, protocol);
        // The received strings equal the trial's; sharing them saves holding a copy for each coding.
        return outcome instanceof Outcome.Delivered
                ? new Outcome.Delivered(outcome.rounds(), trial.b(), trial.a())
                : outcome;
    }

    void count(long trial, Outcome outcome) {
        tally.add(trial, outcome);
    }

    /** The first reason stands. */
    void drop(String reason, long trial) {
        if (active()) {
            dropped = Optional.of(new Results.Absent(name, reason, OptionalLong.of(trial)));
        }
    }

    boolean active() {
        return dropped.isEmpty();
    }

    Optional<Results.Absent> dropped() {
        return dropped;
    }

    Results.Row row() {
        Tally copy = new Tally();
        copy.addAll(tally);
        return new Results.Row(name, guarantee, copy);
    }
}
