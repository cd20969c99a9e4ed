package dev.deuce.simulator.audit.conformance;

import static dev.deuce.simulator.audit.conformance.CheckResult.Status.FAILED;
import static dev.deuce.simulator.audit.conformance.CheckResult.Status.PASSED;
import static dev.deuce.simulator.audit.conformance.CheckResult.Status.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.codings.Codings;
import dev.deuce.codings.Whitening;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.simulator.GrowingLimit;
import dev.deuce.simulator.io.document.ChannelSource;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ConformanceTest {
    private static final Duration NO_HURRY = Duration.ofDays(1);
    private static final Lengths SMALL = new Lengths(64, 64);
    private static final Map<Class<? extends Coding>, ConformanceReport> REPORTS = new HashMap<>();

    @AfterEach
    void emptyTheMailbox() {
        Stream.of(Side.values()).forEach(side -> System.clearProperty(Broken.MAILBOX + side));
    }

    private static ConformanceReport check(Class<? extends Coding> type) {
        return REPORTS.computeIfAbsent(type, key -> type == Broken.Hangs.class ? checkHang() : check(type, NO_HURRY));
    }

    private static ConformanceReport check(Class<? extends Coding> type, Duration patience) {
        return Conformance.of(type)
                .withLargest(SMALL)
                .withWhitening(Whitening.NONE)
                .withPatience(patience)
                .run();
    }

    private static ConformanceReport checkHang() {
        return GrowingLimit.until(
                patience -> check(Broken.Hangs.class, patience),
                report -> report.counterexamples().stream()
                        .anyMatch(found -> found.a().toString().matches("..1")
                                && !found.moves().isEmpty()
                                && found.message().contains("move()")));
    }

    @Test
    void aBuiltInCodingMayTakeAnyTimeToSolveItsChannel() {
        Conformance.named("arithmetic", List.of())
                .withChannel(Channels.named("rps:lead=4"))
                .withLargest(new Lengths(2, 1))
                .withPatience(Duration.ofMillis(1))
                .run()
                .assertPassed();
    }

    private static List<Check> having(CheckResult.Status status, ConformanceReport report) {
        return report.checks().stream()
                .filter(result -> result.status() == status)
                .map(CheckResult::check)
                .toList();
    }

    /** The switch stops compiling when a check is added without a coding that it catches. */
    private static Class<? extends Coding> caughtBy(Check check) {
        return switch (check) {
            case ACCEPTANCE -> Broken.DeclinesAll.class;
            case NO_ERRORS -> Broken.ThrowsInPrepare.class;
            case NO_HANGS -> Broken.Hangs.class;
            case SAFETY -> Broken.IgnoresTheLead.class;
            case DECODING, EXHAUSTIVE -> Garbled.WrongOnOnePair.class;
            case FINISHING -> Broken.StopsAlone.class;
            case GUARANTEE -> Broken.Boasts.class;
            case DETERMINISM -> Broken.VaryingFingerprint.class;
            case WALK -> Broken.BorrowsAWalk.class;
            case ISOLATION -> Broken.UsesAStaticField.class;
            case THREADS -> Broken.SharesABuffer.class;
            case EMPTY -> Garbled.WrongWhenSilent.class;
            case UNEQUAL -> Garbled.WrongWhenUnequal.class;
            case STRUCTURED -> Garbled.WrongOnAllOnes.class;
            case RANDOM -> Garbled.WrongOnAPattern.class;
        };
    }

    @ParameterizedTest
    @EnumSource(Check.class)
    void eachCheckCatchesACodingThatNoOtherOfItsKindDoes(Check check) {
        ConformanceReport report = check(caughtBy(check));

        Set<Check> families = EnumSet.range(Check.EMPTY, Check.RANDOM);
        assertThat(having(FAILED, report))
                .filteredOn(failed -> families.contains(failed) == families.contains(check))
                .as("%s", report)
                .containsExactly(check);
        assertThatThrownBy(report::assertPassed)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(check.label());
    }

    /** Those for the standard channel; {@code HiddenMovesTest} checks the other. */
    static List<String> builtIn() {
        return Codings.installed().names().stream()
                .filter(name -> !Codings.named(name).takesHiddenMoves())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("builtIn")
    @Tag("slow")
    void builtInCodingsPass(String name) {
        ConformanceReport report = Conformance.named(name, List.of())
                .withLargest(SMALL)
                .withPatience(NO_HURRY)
                .run();

        report.assertPassed();
        assertThat(having(SKIPPED, report))
                .containsExactly(Map.of("guarded", Check.UNEQUAL, "resilient", Check.WALK)
                        .getOrDefault(name, Check.GUARANTEE));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "arithmetic; rll:d=2,k=7; 100; 0",
                "arithmetic; ../docs/channels/half-duplex.json; 9; 4",
                "naive; rll:d=0,k=3; 100; 0",
                "ternary-bit; rps:lead=3,symbols=5; 40; 3"
            })
    @Tag("slow")
    void builtInCodingsPassOnOtherChannels(String name, String channel, int a, int b) throws IOException {
        ConformanceReport report = Conformance.named(name, List.of())
                .withChannel(ChannelSource.of(channel).channel())
                .withLargest(new Lengths(a, b))
                .withPatience(NO_HURRY)
                .run();

        report.assertPassed();
        assertThat(having(SKIPPED, report)).isSubsetOf(Check.GUARANTEE, Check.UNEQUAL);
        assertThat(report.result(Check.UNEQUAL).status()).isEqualTo(b == 0 ? SKIPPED : PASSED);
    }

    @Test
    void aCheckWithNothingToJudgeIsSkippedWithItsReason() {
        ConformanceReport report = check(Plain.class);

        assertThat(report).hasToString("plain passed; skipped guarantee, walk");
        assertThat(report.result(Check.WALK).detail()).isEqualTo("the protocol has no walk");
        // Every shape of 1 to 6 bits, then 4:4 and 5:5.
        assertThat(report.result(Check.EXHAUSTIVE).cases())
                .isEqualTo(2 * 2 + 3 * 4 + 4 * 8 + 5 * 16 + 6 * 32 + 7 * 64 + 256 + 1024);
        CheckResult declined = check(Broken.DeclinesAll.class).result(Check.RANDOM);
        assertThat(declined.status()).isEqualTo(SKIPPED);
        assertThat(declined.detail()).contains("not today");
    }

    @Test
    void aFailureHasTheSmallestInputsAndTheirTranscript() {
        Counterexample unsafe =
                check(Broken.IgnoresTheLead.class).counterexamples().get(0);
        assertThat(List.of(unsafe.a(), unsafe.b())).containsExactly(Bits.parse("11"), Bits.parse(""));
        List<String> moves = Channels.rps().moves(Side.A);
        assertThat(unsafe.moves()).isEqualTo(Collections.nCopies(2, List.of(moves.get(1), moves.get(0))));

        Counterexample pattern =
                check(Garbled.WrongOnAPattern.class).counterexamples().get(0);
        assertThat(List.of(pattern.a().toString(), pattern.b().toString()))
                .containsExactlyInAnyOrder("0110000000", "0000000000");

        Counterexample thrown =
                check(Broken.ThrowsInPrepare.class).counterexamples().get(0);
        assertThat(List.of(thrown.a(), thrown.b())).containsExactly(Bits.zeros(21), Bits.zeros(0));
        assertThat(thrown.message()).contains("prepare()", "no table so large");
    }

    @Test
    void structuredInputsReachTheCodingThroughWhitening() {
        ConformanceReport report = Conformance.of(Garbled.WrongOnAllOnes.class)
                .withLargest(SMALL)
                .withPatience(NO_HURRY)
                .run();

        Counterexample found = report.result(Check.STRUCTURED).counterexample().orElseThrow();
        assertThat(Lengths.of(found.a(), found.b())).isEqualTo(new Lengths(40, 40));
    }

    @Test
    void aHangNamesItsInputsAndEndsTheRun() {
        ConformanceReport report = check(Broken.Hangs.class);

        Counterexample hung = report.counterexamples().get(0);
        assertThat(hung.message()).contains("move() did not return");
        assertThat(hung.a().toString()).matches("..1");
        assertThat(hung.moves()).isNotEmpty();
        assertThat(having(PASSED, report)).isEmpty();
    }

    @Test
    void otherDefectsAreBlamedOnTheRightRule() {
        assertThat(check(Broken.NeverStops.class).result(Check.FINISHING).detail())
                .contains("20000 rounds");
        assertThat(check(Broken.VaryingMoves.class).result(Check.DETERMINISM).detail())
                .contains("different moves");
        assertThat(check(Broken.Tires.class).result(Check.DETERMINISM).detail()).contains("not again");
        assertThat(check(Broken.ThrowsInConstructor.class)
                        .result(Check.ACCEPTANCE)
                        .detail())
                .contains("constructor", "no licence");
    }

    @Test
    void classLoadersStopAStaticFieldAndReplaysWhatTheyCannot() {
        assertThat(check(Broken.UsesAStaticField.class).result(Check.ISOLATION).detail())
                .contains("only if both sides share");
        assertThat(check(Broken.UsesSystemProperties.class)
                        .result(Check.ISOLATION)
                        .detail())
                .contains("replayed alone");
        ConformanceReport instance = Conformance.of(new Broken.UsesAStaticField())
                .withLargest(SMALL)
                .withPatience(NO_HURRY)
                .run();
        assertThat(instance.result(Check.ISOLATION).detail()).contains("replayed alone");
    }

    @Test
    void anInstancePassesWithACaveatAndTheSameReportEachTime() {
        Conformance suite =
                Conformance.of(new Plain()).withLargest(new Lengths(9, 2)).withPatience(NO_HURRY);
        ConformanceReport report = suite.run();

        assertThat(report.result(Check.ISOLATION).status()).isEqualTo(PASSED);
        assertThat(report.result(Check.ISOLATION).detail()).contains("weaker");
        assertThat(suite.run()).isEqualTo(report);
    }

    @Test
    void badInputIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Conformance.named("naive:depth=3", List.of())
                        .withPatience(NO_HURRY)
                        .run())
                .withMessageContaining("depth");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Conformance.of(Codings.named("naive").getClass())
                        .withPatience(NO_HURRY)
                        .run())
                .withMessageContaining("no constructor without arguments");
    }
}
