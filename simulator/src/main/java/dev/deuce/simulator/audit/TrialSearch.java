package dev.deuce.simulator.audit;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.simulator.experiment.InputKind;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.experiment.Trial;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import java.util.Optional;

/** Plays each structured kind of input once and then random ones: all that can be done without a walk. */
final class TrialSearch {
    private static final long BIT_BUDGET = 50_000_000;
    private static final long MOST_RANDOM = 10_000;

    private TrialSearch() {}

    /** Returns the first inputs that fail, or else the slowest. */
    static SlowInput run(Channel channel, Lengths lengths, Protocol protocol, Referee referee, long seed) {
        long random = Math.min(MOST_RANDOM, BIT_BUDGET / Math.max(1, lengths.total()));
        SlowInput slowest = new SlowInput(Bits.zeros(lengths.a()), Bits.zeros(lengths.b()), -1, 0, Optional.empty());
        long played = 0;
        for (InputKind kind : InputKind.values()) {
            Settings settings = Settings.of(channel, lengths).withInputs(kind).withSeed(seed);
            for (long i = 0; i < (kind == InputKind.RANDOM ? random : 1); i++) {
                Trial trial = settings.trial(i);
                Outcome outcome = referee.play(protocol, trial.a(), trial.b());
                played++;
                if (outcome instanceof Outcome.Failed failed) {
                    Optional<String> defect = Optional.of("a trial failed with " + failed.failure());
                    return new SlowInput(trial.a(), trial.b(), failed.rounds(), played, defect);
                }
                if (outcome.rounds() > slowest.rounds()) {
                    slowest = new SlowInput(trial.a(), trial.b(), outcome.rounds(), played, Optional.empty());
                }
            }
        }
        return new SlowInput(slowest.a(), slowest.b(), slowest.rounds(), played, Optional.empty());
    }
}
