package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.WorstCase;
import dev.deuce.simulator.audit.WorstCaseSearch;
import dev.deuce.simulator.match.CodingException;
import dev.deuce.simulator.match.Watchdog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One run over the corpus, from the shortest lengths up. The coding runs only under the watchdog, and only the caller's
 * thread writes to the ledger, so a thread that was given up on cannot change a verdict.
 */
final class Suite {
    /** Without a walk the search plays up to 10,000 exchanges, which is quick only if they are short. */
    private static final int MOST_BITS_OF_TRIALS = 128;

    private final Court court;
    private final Corpus corpus;
    private final Watchdog watchdog;
    private final Ledger ledger;

    Suite(Court court, Corpus corpus, Watchdog watchdog, Ledger ledger) {
        this.court = court;
        this.corpus = corpus;
        this.watchdog = watchdog;
        this.ledger = ledger;
    }

    void run() {
        try {
            corpus.schedule().forEach(this::run);
            ledger.requireAcceptance();
        } catch (CodingException e) {
            if (e.stuck().isEmpty()) {
                ledger.fail(Check.NO_ERRORS, null, "in the worst-case search, " + e.reason());
                ledger.stop("the run was cut short by an error");
                return;
            }
            // Each further hang would cost the whole patience again, and perhaps a thread that spins for ever.
            court.unfinished(e.reason())
                    .ifPresentOrElse(
                            ledger::broken,
                            () -> ledger.fail(Check.NO_HANGS, null, "in the worst-case search, " + e.reason()));
            ledger.stop("the run was cut short by a call that did not return");
        }
    }

    private void run(Lengths lengths, Set<Check> families) {
        boolean landmark = corpus.isLandmark(lengths);
        Examination first = examine(corpus.random(lengths, 1).get(0), landmark && !ledger.failed(Check.THREADS));
        Optional<String> refusal = first.refusal();
        if (refusal.isPresent()) {
            families.forEach(family -> ledger.declined(family, lengths, refusal.get()));
            if (lengths.total() > 0) {
                ledger.declined(Check.ACCEPTANCE, lengths, refusal.get());
            }
            return;
        }
        if (lengths.total() > 0 && first.held().contains(Check.ACCEPTANCE)) {
            ledger.count(Check.ACCEPTANCE);
        }
        record(first);
        families.forEach(family -> run(family, lengths));
        if (landmark && first.held().contains(Check.GUARANTEE) && !ledger.failed(Check.GUARANTEE)) {
            search(lengths, first.held().contains(Check.WALK));
        }
    }

    private void run(Check family, Lengths lengths) {
        for (Examination examination : watchdog.run(() -> untilBroken(corpus.inputs(family, lengths)))) {
            ledger.count(family);
            record(examination);
            for (Check rule : examination.broken()) {
                if (!ledger.failed(family)) {
                    ledger.fail(family, rule, "an input of " + lengths + " bits fails " + rule.label());
                }
            }
        }
    }

    private List<Examination> untilBroken(List<Inputs> batch) {
        List<Examination> done = new ArrayList<>();
        for (Inputs inputs : batch) {
            Examination examination = Examination.of(court, inputs, false);
            done.add(examination);
            if (!examination.broken().isEmpty() || Thread.currentThread().isInterrupted()) {
                break;
            }
        }
        return done;
    }

    private void search(Lengths lengths, boolean soundWalk) {
        long mostBits = WorstCaseSearch.MAX_WORK / court.channel.states().size();
        if (lengths.total() > (soundWalk ? mostBits : MOST_BITS_OF_TRIALS)) {
            return;
        }
        WorstCase worst = watchdog.run(() -> court.search(lengths, corpus.seed()));
        Examination examination = examine(new Inputs(worst.a(), worst.b()), false);
        if (worst.finding().isPresent() && examination.broken().isEmpty()) {
            examination.judge(
                    worst.method() == WorstCase.Method.TRIALS ? Check.DETERMINISM : Check.WALK, worst.finding());
        }
        record(examination);
    }

    private void record(Examination examination) {
        examination.held().stream().filter(rule -> rule != Check.ACCEPTANCE).forEach(ledger::count);
        for (Check rule : examination.broken()) {
            ledger.count(rule);
            if (!ledger.failed(rule)) {
                Counterexample found = examination.counterexample(rule).orElseThrow();
                // Recorded at once, since shrinking may run into a hang.
                ledger.broken(found);
                ledger.broken(Shrinker.shrink(
                        corpus,
                        found,
                        inputs -> examine(inputs, rule == Check.THREADS).counterexample(rule)));
            }
        }
    }

    private Examination examine(Inputs inputs, boolean threads) {
        return watchdog.run(() -> Examination.of(court, inputs, threads));
    }
}
