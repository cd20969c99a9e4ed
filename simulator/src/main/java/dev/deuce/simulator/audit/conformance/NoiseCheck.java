package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.match.Failure;
import dev.deuce.simulator.plugin.guard.CodingException;
import dev.deuce.simulator.plugin.guard.Watchdog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Plays the corpus once more, each input with noise from a seed of its own. A counterexample is shrunk with its seed
 * fixed, so the same rounds stay misheard.
 */
record NoiseCheck(ExchangeRunner runner, Corpus corpus, Watchdog watchdog, Findings findings) {
    /** What the findings need of an exchange with a misheard move. */
    private record Played(boolean wrongMessage, boolean undecoded, Optional<Counterexample> counterexample) {}

    void run() {
        long noiseSeed = corpus.seed();
        for (var entry : corpus.schedule().entrySet()) {
            Lengths lengths = entry.getKey();
            List<Inputs> batch = entry.getValue().stream()
                    .flatMap(family -> corpus.inputs(family, lengths).stream())
                    .toList();
            long firstSeed = noiseSeed;
            watchdog.run(() -> playAll(batch, firstSeed)).forEach(this::record);
            noiseSeed += batch.size();
        }
    }

    private List<Played> playAll(List<Inputs> batch, long firstSeed) {
        List<Played> played = new ArrayList<>();
        for (int i = 0; i < batch.size() && !Thread.currentThread().isInterrupted(); i++) {
            Optional<NoisyExchange> misheard = play(batch.get(i), firstSeed + i);
            if (misheard.isPresent()) {
                NoisyExchange exchange = misheard.get();
                played.add(new Played(
                        exchange.endedIn(Failure.Kind.WRONG_MESSAGE), exchange.undecoded(), exchange.counterexample()));
                // Each further input might cost the whole cap as well.
                if (exchange.endedIn(Failure.Kind.ROUND_CAP)) {
                    break;
                }
            }
        }
        return played;
    }

    /** Returns the exchange if a move was misheard. All else, refusals included, was judged without noise. */
    private Optional<NoisyExchange> play(Inputs inputs, long noiseSeed) {
        ExchangeRunner.Preparation prepared;
        try {
            prepared = runner.prepared(inputs.lengths());
        } catch (CodingException e) {
            return Optional.empty();
        }
        return prepared.refusals().isEmpty()
                ? Optional.of(new NoisyExchange(runner, prepared.protocols(), inputs, noiseSeed))
                        .filter(NoisyExchange::misheard)
                : Optional.empty();
    }

    private void record(Played played) {
        findings.countMisheard(played.wrongMessage(), played.undecoded());
        played.counterexample().filter(found -> !findings.failed(found.rule())).ifPresent(found -> {
            // Recorded at once, since shrinking may run into a hang.
            findings.fail(found);
            findings.fail(new Shrinker(corpus, found, inputs -> watchdog.run(() -> retry(found, inputs))).shrink());
        });
    }

    private Optional<Counterexample> retry(Counterexample found, Inputs inputs) {
        return play(inputs, found.noiseSeed().orElseThrow())
                .flatMap(NoisyExchange::counterexample)
                .filter(again -> again.rule() == found.rule());
    }
}
