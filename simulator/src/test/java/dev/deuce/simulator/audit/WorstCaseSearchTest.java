package dev.deuce.simulator.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.codings.Codings;
import dev.deuce.codings.simple.TwoBit;
import dev.deuce.codings.split.Plan;
import dev.deuce.codings.split.Split;
import dev.deuce.codings.split.SplitCoding;
import dev.deuce.codings.split.SplitRule;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.simulator.audit.WorstCase.Method;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.match.Referee;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import dev.deuce.testkit.RandomChannels;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorstCaseSearchTest {
    private static final Channel RPS = Channels.rps();

    @ParameterizedTest
    @CsvSource({
        "naive,4,3",
        "two-bit,3,5",
        "ternary,5,5",
        "ternary-bit,5,4",
        "arithmetic,6,6",
        "arithmetic,0,7",
        "arithmetic,0,0",
        "guarded,6,6"
    })
    void agreesWithBruteForce(String coding, int a, int b) {
        agreesWithBruteForce(coding, RPS, new Lengths(a, b));
    }

    @Test
    void agreesWithBruteForceOnOtherChannels() {
        int searched = 0;
        for (int seed = 0; seed < 15; seed++) {
            try {
                agreesWithBruteForce("arithmetic", RandomChannels.small(seed), new Lengths(4, 3));
                searched++;
            } catch (DeclinedException oneSideCannotSend) {
                // Counted below.
            }
        }
        assertThat(searched).isGreaterThanOrEqualTo(5);
    }

    @Test
    void drivesGuardedToItsGuarantee() {
        WorstCase worst = standard("guarded");
        assertThat(worst.rounds()).isEqualTo(5482);
        assertThat(worst.exact()).isTrue();
    }

    @Test
    void drivesArithmeticFarPastItsMean() {
        WorstCase worst = standard("arithmetic");
        assertThat(worst.rounds()).isGreaterThanOrEqualTo(5600);
        assertThat(worst.finding()).isEmpty();
        assertThat(worst.exact()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 40})
    void aRuleThatThrowsIsAFinding(int bits) {
        WorstCase worst = altered(bits, rule -> now -> {
            if (now.rounds() == 2 && now.state() != RPS.start()) {
                throw new IllegalStateException("a bug");
            }
            return rule.plan(now);
        });
        assertThat(worst.finding().orElseThrow()).contains("player-error", "a bug");
        assertThat(worst.exact()).isFalse();
    }

    @Test
    void aRuleThatThrowsAtOnceIsAFinding() {
        WorstCase worst = altered(4, rule -> now -> {
            throw new IllegalStateException("a bug");
        });
        assertThat(worst.finding().orElseThrow()).contains("player-error", "a bug");
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 40})
    void aRuleThatNeverEndsIsAFinding(int bits) {
        Plan idle = Plan.of(RPS, state -> Split.still(RPS, state));
        WorstCase worst = altered(bits, rule -> now -> now.rounds() < 2 ? rule.plan(now) : idle);
        assertThat(worst.finding().orElseThrow()).startsWith("round-cap");
        assertThat(worst.rounds()).isEqualTo(20_000);
    }

    @Test
    void aBrokenPromiseIsAFinding() {
        Lengths lengths = new Lengths(4, 4);
        Protocol naive = Codings.named("naive").prepare(RPS, lengths);
        WorstCase worst = new WorstCaseSearch(RPS, lengths).run(new Mixed(naive, naive.walk(), OptionalLong.of(8)));
        assertThat(worst.finding().orElseThrow()).startsWith("guarantee-exceeded");
    }

    /** Messages of all ones take 2 * 30 - 1 rounds. */
    @Test
    void reachingAClaimedGuaranteeProvesNothing() {
        WorstCase worst = new WorstCaseSearch(FairBits.CHANNEL, new Lengths(30, 30))
                .prepareAndRun(new FairBits(OptionalLong.of(59)));
        assertThat(worst.rounds()).isEqualTo(59);
        assertThat(worst.finding()).isEmpty();
        assertThat(worst.claimed()).isTrue();
        assertThat(worst.exact()).isFalse();
    }

    @Test
    void aWalkThatIsNotThePlayersIsAFinding() {
        Lengths lengths = new Lengths(4, 4);
        Protocol mixed = new Mixed(
                Codings.named("ternary").prepare(RPS, lengths),
                Codings.named("naive").prepare(RPS, lengths).walk(),
                OptionalLong.empty());
        assertThat(new WorstCaseSearch(RPS, lengths).run(mixed).finding().orElseThrow())
                .startsWith("replay-differs");
    }

    @Test
    void withoutAWalkItRunsTrials() {
        Lengths lengths = new Lengths(3, 3);
        Protocol naive = Codings.named("naive").prepare(RPS, lengths);
        WorstCase worst =
                new WorstCaseSearch(RPS, lengths).run(new Mixed(naive, Optional.empty(), OptionalLong.empty()));
        assertThat(worst.method()).isEqualTo(Method.TRIALS);
        assertThat(worst.exact()).isFalse();
        assertThat(worst.rounds()).isEqualTo(bruteForce(RPS, naive, lengths));
    }

    @Test
    void theExhaustiveSearchGivesUpPastItsSteps() {
        Walk walk =
                Codings.named("naive").prepare(RPS, new Lengths(4, 4)).walk().orElseThrow();
        assertThat(new ExhaustiveSearch(RPS, walk).slowest(100, 255)).isEmpty();
    }

    private static void agreesWithBruteForce(String coding, Channel channel, Lengths lengths) {
        Protocol protocol = Codings.named(coding).prepare(channel, lengths);
        long most = bruteForce(channel, protocol, lengths);
        WorstCaseSearch search = new WorstCaseSearch(channel, lengths);
        WorstCase worst = search.run(protocol);
        assertThat(worst.exact()).isTrue();
        assertThat(worst.rounds()).isEqualTo(most);
        assertThat(worst.effort()).isEqualTo(1L << lengths.total());
        assertThat(Duel.checked(channel, protocol, worst.a(), worst.b()).rounds())
                .isEqualTo(most);
        WorstCase beam = search.withBeam(1000).run(protocol);
        assertThat(beam.finding()).isEmpty();
        assertThat(beam.rounds()).isEqualTo(most);
    }

    private static long bruteForce(Channel channel, Protocol protocol, Lengths lengths) {
        Referee referee = new Referee(channel);
        return Messages.all(lengths.a()).stream()
                .flatMap(a -> Messages.all(lengths.b()).stream().map(b -> referee.play(protocol, a, b)))
                .mapToLong(Outcome::rounds)
                .max()
                .orElseThrow();
    }

    private static WorstCase standard(String coding) {
        Lengths lengths = new Lengths(5000, 5000);
        return new WorstCaseSearch(RPS, lengths).prepareAndRun(Codings.named(coding));
    }

    private static WorstCase altered(int bits, UnaryOperator<SplitRule> change) {
        Lengths lengths = new Lengths(bits, bits);
        return new WorstCaseSearch(RPS, lengths).run(new Altered(change).prepare(RPS, lengths));
    }

    private record Altered(UnaryOperator<SplitRule> change) implements SplitCoding {
        @Override
        public String name() {
            return "altered";
        }

        @Override
        public SplitRule rule(Channel channel, Lengths lengths) {
            return change.apply(new TwoBit().rule(channel, lengths));
        }
    }

    private record Mixed(Protocol players, Optional<Walk> walk, OptionalLong guarantee) implements Protocol {
        @Override
        public Player player(Side side, Bits message) {
            return players.player(side, message);
        }

        @Override
        public String fingerprint() {
            return players.fingerprint();
        }
    }
}
