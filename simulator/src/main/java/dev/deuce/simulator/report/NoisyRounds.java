package dev.deuce.simulator.report;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.experiment.Settings;
import dev.deuce.simulator.results.summary.NoisyLimits;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Estimates the rounds that a safe coding needs under noise, once for all cells that share the answer. */
final class NoisyRounds {
    private record Question(Channel channel, Lengths lengths, SymmetricNoise noise) {
        Optional<Long> answer() {
            // The bound without noise plays no part in the estimate.
            NoisyLimits limits = NoisyLimits.of(channel, lengths, noise, Double.POSITIVE_INFINITY);
            return Optional.ofNullable(limits.estimatedRounds()).map(Math::round);
        }
    }

    private final Map<Question, Optional<Long>> known = new HashMap<>();

    /** Returns nothing unless the noise is one level above 0, or if no blind code gets the messages through. */
    Optional<Long> of(Settings settings) {
        return settings.noise() instanceof SymmetricNoise noise && noise.present()
                ? known.computeIfAbsent(new Question(settings.channel(), settings.lengths(), noise), Question::answer)
                : Optional.empty();
    }
}
