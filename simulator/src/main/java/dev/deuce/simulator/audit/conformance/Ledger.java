package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.coding.Lengths;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects what the checks find. */
final class Ledger {
    private static final class Entry {
        long cases;
        int declined;
        String firstRefusal = "";
        String failure = "";

        @Nullable
        Check brokenRule;
    }

    private final Map<Check, Entry> entries = new EnumMap<>(Check.class);
    private final Map<Check, Counterexample> smallest = new EnumMap<>(Check.class);
    private final boolean separateLoaders;
    private Optional<String> stopped = Optional.empty();

    Ledger(boolean separateLoaders) {
        this.separateLoaders = separateLoaders;
    }

    void count(Check check) {
        entry(check).cases++;
    }

    void declined(Check check, Lengths lengths, String reason) {
        if (entry(check).declined++ == 0) {
            entry(check).firstRefusal = lengths + " because " + reason;
        }
    }

    /** Records a broken rule, or replaces its inputs by smaller ones. */
    void broken(Counterexample found) {
        smallest.put(found.rule(), found);
        fail(found.rule(), found.rule(), found.message());
    }

    void fail(Check check, @Nullable Check rule, String why) {
        entry(check).failure = why;
        entry(check).brokenRule = rule;
    }

    boolean failed(Check check) {
        return !entry(check).failure.isEmpty();
    }

    /** Fails a coding that declined all that it was offered. */
    void requireAcceptance() {
        Entry entry = entry(Check.ACCEPTANCE);
        if (entry.cases == 0 && entry.declined > 0) {
            entry.failure = "it declined all " + entry.declined + " pairs of lengths, first " + entry.firstRefusal;
        }
    }

    void stop(String reason) {
        stopped = Optional.of(reason);
    }

    List<CheckResult> results() {
        return Stream.of(Check.values()).map(this::result).toList();
    }

    private CheckResult result(Check check) {
        Entry entry = entry(check);
        if (failed(check)) {
            Optional<Counterexample> found =
                    Optional.ofNullable(entry.brokenRule).map(smallest::get);
            return new CheckResult(check, CheckResult.Status.FAILED, entry.cases, entry.failure, found);
        }
        boolean skipped = entry.cases == 0 || stopped.isPresent();
        return new CheckResult(
                check,
                skipped ? CheckResult.Status.SKIPPED : CheckResult.Status.PASSED,
                entry.cases,
                skipped ? stopped.orElseGet(() -> whySkipped(check)) : caveat(check),
                Optional.empty());
    }

    private String caveat(Check check) {
        if (check == Check.ISOLATION && !separateLoaders) {
            return "weaker for an instance: the sides share its classes, so only replays were compared";
        }
        Entry entry = entry(check);
        return entry.declined == 0
                ? ""
                : "declined " + entry.declined + (entry.declined == 1 ? " size, " : " sizes, first ")
                        + entry.firstRefusal;
    }

    private String whySkipped(Check check) {
        if (entry(check).declined > 0) {
            return caveat(check);
        }
        if (check == Check.UNEQUAL && entry(Check.ACCEPTANCE).cases > 0) {
            return "the largest lengths allow no two different ones above 0";
        }
        if (entry(Check.DECODING).cases == 0) {
            return "no exchange was delivered";
        }
        return switch (check) {
            case GUARANTEE -> "the protocol states no guarantee";
            case WALK -> "the protocol has no walk";
            default -> "no input that it needs was accepted and passed the other rules";
        };
    }

    private Entry entry(Check check) {
        return entries.computeIfAbsent(check, key -> new Entry());
    }
}
