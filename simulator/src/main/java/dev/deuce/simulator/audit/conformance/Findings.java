package dev.deuce.simulator.audit.conformance;

import dev.deuce.core.channel.Noise;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.audit.conformance.CheckResult.Status;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Collects what the checks find, and gives each its verdict. */
final class Findings {
    private record Defect(String detail, Optional<Counterexample> counterexample) {}

    private final Map<Check, Long> cases = new EnumMap<>(Check.class);
    private final Map<Check, List<String>> refusals = new EnumMap<>(Check.class);
    private final Map<Check, Defect> defects = new EnumMap<>(Check.class);
    private final CodingSource source;
    private final Noise noise;
    private long misheard;
    private long wrongMessages;
    private long undecoded;
    private Optional<String> refutation = Optional.empty();
    private Optional<String> stopped = Optional.empty();

    Findings(CodingSource source, Noise noise) {
        this.source = source;
        this.noise = noise;
    }

    /** Tells whether a guarantee would be a mere claim, as the coding is not built in. */
    boolean guaranteeClaimed() {
        return !source.builtIn();
    }

    /** Fails the guarantee by a proof. Inputs that break it are still looked for. */
    void refuteGuarantee(String why) {
        refutation = Optional.of(why);
    }

    void count(Check check) {
        cases.merge(check, 1L, Long::sum);
    }

    /** Counts an exchange in which a move was misheard. */
    void countMisheard(boolean wrongMessage, boolean notDecoded) {
        misheard++;
        wrongMessages += wrongMessage ? 1 : 0;
        undecoded += notDecoded ? 1 : 0;
    }

    Optional<ConformanceReport.NoiseSummary> underNoise() {
        return noise.present()
                ? Optional.of(new ConformanceReport.NoiseSummary(noise, misheard, wrongMessages, undecoded))
                : Optional.empty();
    }

    void declined(Check check, Lengths lengths, String reason) {
        refusals.computeIfAbsent(check, none -> new ArrayList<>()).add(lengths + " because " + reason);
    }

    /** Fails a rule, or replaces its counterexample by a smaller one. */
    void fail(Counterexample found) {
        defects.put(found.rule(), new Defect(found.message(), Optional.of(found)));
    }

    void fail(Check check, String why) {
        defects.put(check, new Defect(why, Optional.empty()));
    }

    /** Fails a family of inputs with the counterexample of a rule that has failed, unless it has a failure already. */
    void failFamily(Check family, Lengths lengths, Check rule) {
        Optional<Counterexample> found =
                Objects.requireNonNull(defects.get(rule)).counterexample();
        defects.putIfAbsent(family, new Defect("an input of " + lengths + " bits fails " + rule.label(), found));
    }

    boolean failed(Check check) {
        return defects.containsKey(check);
    }

    /** Fails a coding that declined all that it was offered. */
    void requireAcceptance() {
        List<String> all = refusals.get(Check.ACCEPTANCE);
        if (all != null && !cases.containsKey(Check.ACCEPTANCE)) {
            fail(Check.ACCEPTANCE, "it declined all " + all.size() + " pairs of lengths, first " + all.get(0));
        }
    }

    /** Marks every check that has not failed as skipped. */
    void stop(String reason) {
        stopped = Optional.of(reason);
    }

    ConformanceReport report(String coding) {
        return new ConformanceReport(
                coding, Stream.of(Check.values()).map(this::result).toList(), underNoise());
    }

    private CheckResult result(Check check) {
        long count = cases.getOrDefault(check, 0L);
        Defect defect = defects.get(check);
        if (check == Check.GUARANTEE && refutation.isPresent()) {
            return new CheckResult(
                    check,
                    Status.FAILED,
                    count,
                    refutation.get(),
                    Optional.ofNullable(defect).flatMap(Defect::counterexample));
        }
        if (defect != null) {
            return new CheckResult(check, Status.FAILED, count, defect.detail(), defect.counterexample());
        }
        return count == 0 || stopped.isPresent()
                ? new CheckResult(check, Status.SKIPPED, count, stopped.orElse(whySkipped(check)), Optional.empty())
                : new CheckResult(check, Status.PASSED, count, caveat(check), Optional.empty());
    }

    private String caveat(Check check) {
        if (noise.present() && check == Check.DECODING) {
            return underNoise().orElseThrow().toString();
        }
        if (noise.present() && (check == Check.SAFETY || check == Check.FINISHING)) {
            return misheard == 0
                    ? "not tested under noise, as no move was misheard"
                    : "also in " + misheard + " exchanges with a misheard move";
        }
        if (check == Check.GUARANTEE && guaranteeClaimed()) {
            return "a claim that no input was found to break, which is no proof";
        }
        if (check == Check.ISOLATION && !source.separateLoaders()) {
            return "weaker for an instance: the sides share its classes, so only replays were compared";
        }
        List<String> all = refusals.get(check);
        return all == null
                ? ""
                : "declined " + all.size() + (all.size() == 1 ? " size, " : " sizes, first ") + all.get(0);
    }

    private String whySkipped(Check check) {
        if (refusals.containsKey(check)) {
            return caveat(check);
        }
        if (check == Check.UNEQUAL && cases.containsKey(Check.ACCEPTANCE)) {
            return "the largest lengths allow no two different ones above 0";
        }
        if (!cases.containsKey(Check.DECODING)) {
            return "no exchange was delivered";
        }
        return switch (check) {
            case GUARANTEE -> "the protocol states no guarantee";
            case WALK -> "the protocol has no walk";
            default -> "no input that it needs was accepted and passed the other rules";
        };
    }
}
