package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.WorstCase;
import dev.deuce.simulator.audit.WorstCaseSearch;
import dev.deuce.simulator.plugin.guard.CodingException;
import dev.deuce.simulator.plugin.guard.Watchdog;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * One run over the corpus, from the shortest lengths up. The coding runs only under the watchdog, and only the caller's
 * thread writes to the findings, so a thread that hung cannot change a verdict.
 */
record Suite(ExchangeRunner runner, Corpus corpus, Watchdog watchdog, Findings findings) {
    /** Without a walk the search plays up to 10,000 exchanges, which is quick only if they are short. */
    private static final int MOST_BITS_OF_TRIALS = 128;

    private static final int MOST_ROUNDS_OF_TRIALS = 20_000;

    void run() {
        try {
            corpus.schedule().forEach(this::run);
            findings.requireAcceptance();
            if (findings.underNoise().isPresent()) {
                new NoiseCheck(runner, corpus, watchdog, findings).run();
            }
        } catch (CodingException e) {
            // A hang ends the run: each further one would cost the whole wait, and might leave a thread spinning.
            boolean hung = e.stuck().isPresent();
            findings.fail(hung ? Check.NO_HANGS : Check.NO_ERRORS, "in the worst-case search, " + e.reason());
            // Outside the search, the inputs and moves of a hang are known and give a better report.
            runner.unfinished(e.reason()).filter(found -> hung).ifPresent(findings::fail);
            findings.stop("the run was cut short by " + (hung ? "a call that did not return" : "an error"));
        }
    }

    private void run(Lengths lengths, Set<Check> families) {
        boolean costly = corpus.runsCostlyChecks(lengths);
        InputCheck first = check(corpus.random(lengths, 1).get(0), costly && !findings.failed(Check.THREADS));
        if (first.refusal.isPresent()) {
            families.forEach(family -> findings.declined(family, lengths, first.refusal.get()));
            if (lengths.total() > 0) {
                findings.declined(Check.ACCEPTANCE, lengths, first.refusal.get());
            }
            return;
        }
        if (lengths.total() > 0 && first.held.contains(Check.ACCEPTANCE)) {
            findings.count(Check.ACCEPTANCE);
        }
        if (costly
                && findings.guaranteeClaimed()
                && first.held.containsAll(Set.of(Check.ACCEPTANCE, Check.NO_ERRORS))) {
            watchdog.run(() -> runner.impossibleGuarantee(lengths)).ifPresent(findings::refuteGuarantee);
        }
        record(first);
        families.forEach(family -> run(family, lengths));
        if (costly && first.held.contains(Check.GUARANTEE) && !findings.failed(Check.GUARANTEE)) {
            search(lengths, first);
        }
    }

    private void run(Check family, Lengths lengths) {
        for (InputCheck checked : watchdog.run(() -> untilBroken(corpus.inputs(family, lengths)))) {
            findings.count(family);
            record(checked);
            checked.broken.keySet().forEach(rule -> findings.failFamily(family, lengths, rule));
        }
    }

    private List<InputCheck> untilBroken(List<Inputs> batch) {
        List<InputCheck> done = new ArrayList<>();
        for (Inputs inputs : batch) {
            InputCheck checked = new InputCheck(runner, inputs, false);
            done.add(checked);
            if (!checked.broken.isEmpty() || Thread.currentThread().isInterrupted()) {
                break;
            }
        }
        return done;
    }

    private void search(Lengths lengths, InputCheck first) {
        long mostBits = WorstCaseSearch.MAX_WORK / runner.channel.states().size();
        boolean affordable = first.held.contains(Check.WALK)
                ? lengths.total() <= mostBits
                : lengths.total() <= MOST_BITS_OF_TRIALS && first.rounds() <= MOST_ROUNDS_OF_TRIALS;
        if (!affordable) {
            return;
        }
        WorstCase worst = watchdog.run(() -> runner.search(lengths, corpus.seed()));
        InputCheck checked = check(new Inputs(worst.a(), worst.b()), false);
        if (worst.finding().isPresent() && checked.broken.isEmpty()) {
            checked.judge(worst.method() == WorstCase.Method.TRIALS ? Check.DETERMINISM : Check.WALK, worst.finding());
        }
        record(checked);
    }

    private void record(InputCheck checked) {
        checked.held.stream().filter(rule -> rule != Check.ACCEPTANCE).forEach(findings::count);
        for (Check rule : checked.broken.keySet()) {
            findings.count(rule);
            if (!findings.failed(rule)) {
                Counterexample found = checked.counterexample(rule).orElseThrow();
                // Recorded at once, since shrinking may run into a hang.
                findings.fail(found);
                boolean threads = rule == Check.THREADS;
                findings.fail(new Shrinker(
                                corpus, found, inputs -> check(inputs, threads).counterexample(rule))
                        .shrink());
            }
        }
    }

    private InputCheck check(Inputs inputs, boolean threads) {
        return watchdog.run(() -> new InputCheck(runner, inputs, threads));
    }
}
