package dev.deuce.codings.guarded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.codings.Codings;
import dev.deuce.codings.interval.Partition;
import dev.deuce.codings.split.Amount;
import dev.deuce.codings.split.Weights;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.coding.Walk;
import dev.deuce.core.limits.solver.PublicLimits;
import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The finite part of the proof in docs/proofs.md, and what follows from it. */
class GuaranteeTest {
    private static final int SIZE = 4096;
    private static final int ENTRY = 1150;
    private static final Channel RPS = Channels.rps();
    private static final double Z = (1 + Math.sqrt(37)) / 2;

    /** The safe rule's worst case by state and counts, with the parts that the engine really makes. */
    private static final byte[][][] WORST = worstCases();

    @Test
    void whereTheTableIsEnteredTheEndCostsAtMostOneRoundMoreThanThePotential() {
        double excess = 0;
        for (int state = 0; state < 3; state++) {
            for (int a = 1; a <= SIZE; a++) {
                for (int b = a < ENTRY ? ENTRY : 1; b <= SIZE; b++) {
                    double larger = Math.max(a, b) - 2;
                    double product = larger * Math.max(Math.min(a, b) - 2, larger / Z);
                    double potential = Math.log(state == RPS.start() ? product : product * (Z - 1)) / Math.log(Z);
                    excess = Math.max(excess, WORST[state][a][b] - potential);
                }
            }
        }
        assertThat(excess).isBetween(0.9, 1.0);
    }

    @Test
    void insideTheTableBothBoundsHold() {
        for (int bits = 0; 1 << bits <= SIZE; bits++) {
            assertThat((long) WORST[RPS.start()][1 << bits][1 << bits]).isLessThanOrEqualTo(SafeRule.guarantee(bits));
        }
        for (int larger = 1; larger <= SIZE; larger++) {
            int worst = 0;
            for (byte[][] table : WORST) {
                for (int smaller = 1; smaller <= larger; smaller++) {
                    worst = Math.max(worst, Math.max(table[larger][smaller], table[smaller][larger]));
                }
            }
            double bound = 2 * Math.log(larger) / Math.log(Z) + 2;
            assertThat((double) worst).isLessThanOrEqualTo(bound);
            long lowestLog = Math.max(0, (long) (Math.log(larger) / Math.log(2) * Amount.ONE_BIT) - 1);
            assertThat(SafeRule.roundsFromAnywhere(lowestLog)).isBetween((long) bound, (long) (bound + 0.001));
        }
    }

    @Test
    void theGuaranteeIsTheLowerBoundAt5000BitsAndNeverMoreThanOneAboveIt() {
        PublicLimits limits = PublicLimits.of(RPS);
        assertThat(guarded(5000).guarantee()).hasValue(5482);
        for (int bits = 0; bits <= 5000; bits++) {
            long bound = limits.worstCaseRounds(new Lengths(bits, bits)).orElseThrow();
            assertThat(SafeRule.guarantee(bits)).as("%d bits", bits).isBetween(bound, bound + 1);
        }
    }

    @Test
    void noTranscriptOfUpToTenBitsExceedsIt() {
        for (int bits = 0; bits <= 10; bits++) {
            Protocol protocol = guarded(bits);
            long[] leaves = {0};
            assertThat(longest(protocol.walk().orElseThrow(), leaves))
                    .isLessThanOrEqualTo(protocol.guarantee().orElseThrow());
            assertThat(leaves[0]).isEqualTo(1L << (2 * bits));
        }
    }

    /** A lucky start buys slack, which the eager rule then spends on its worst outcomes. */
    @Property(tries = 100)
    void switchingRulesDoesNotBreakIt(
            @ForAll @IntRange(min = 11, max = 1500) int bits,
            @ForAll @IntRange(max = 20) int lucky,
            @ForAll long seed) {
        Protocol protocol = guarded(bits);
        Walk walk = protocol.walk().orElseThrow();
        SplittableRandom random = new SplittableRandom(seed);
        while (!walk.done()) {
            int a = random.nextInt(3);
            int b = walk.rounds() < lucky && random.nextBoolean() ? a : random.nextInt(3);
            boolean kind = RPS.next(walk.state(), a, b) == RPS.start() && walk.state() == RPS.start();
            boolean nearEnd = walk.bitsLeft(Side.A) + walk.bitsLeft(Side.B) < 8;
            boolean adverse = walk.state() == RPS.start() ? !kind : RPS.next(walk.state(), a, b) == RPS.start();
            if (walk.share(Side.A, a) * walk.share(Side.B, b) > 0
                    && (adverse || nearEnd || walk.rounds() < lucky || random.nextInt(500) == 0)) {
                walk.advance(a, b);
            }
        }
        assertThat(walk.rounds()).isLessThanOrEqualTo(protocol.guarantee().orElseThrow());
    }

    @Test
    void itDeclinesWhatTheProofDoesNotCover() {
        Coding coding = Codings.named("guarded");
        assertThatThrownBy(() -> coding.prepare(RPS, new Lengths(5, 6))).isInstanceOf(DeclinedException.class);
        assertThatThrownBy(() -> coding.prepare(Channels.rps(3, 3), new Lengths(5, 5)))
                .isInstanceOf(DeclinedException.class);
    }

    private static Protocol guarded(int bits) {
        return Codings.named("guarded").prepare(RPS, new Lengths(bits, bits));
    }

    private static long longest(Walk walk, long[] leaves) {
        if (walk.done()) {
            leaves[0]++;
            return walk.rounds();
        }
        long longest = 0;
        for (int pair = 0; pair < 9; pair++) {
            if (walk.share(Side.A, pair / 3) * walk.share(Side.B, pair % 3) > 0) {
                Walk next = walk.fork();
                next.advance(pair / 3, pair % 3);
                longest = Math.max(longest, longest(next, leaves));
            }
        }
        return longest;
    }

    private static byte[][][] worstCases() {
        SafeRule rule = new SafeRule(RPS);
        // By sender, state, side and count.
        int[][][][][] parts = new int[2][3][2][SIZE + 1][3];
        for (Side sender : Side.values()) {
            for (int state = 0; state < 3; state++) {
                for (Side side : Side.values()) {
                    Weights weights = rule.sending(sender).split(state).weights(side);
                    Partition partition =
                            new Partition(new int[] {weights.weight(0), weights.weight(1), weights.weight(2)});
                    for (int count = 1; count <= SIZE; count++) {
                        int all = count;
                        Arrays.setAll(parts[sender == Side.A ? 0 : 1][state][side == Side.A ? 0 : 1][count], move ->
                                (int) partition.part(all, move));
                    }
                }
            }
        }
        byte[][][] worst = new byte[3][SIZE + 1][SIZE + 1];
        for (int a = 1; a <= SIZE; a++) {
            for (int b = a == 1 ? 2 : 1; b <= SIZE; b++) {
                for (int state = 0; state < 3; state++) {
                    int[] partsA = parts[a >= b ? 0 : 1][state][0][a];
                    int[] partsB = parts[a >= b ? 0 : 1][state][1][b];
                    int most = 0;
                    for (int i = 0; i < 3; i++) {
                        for (int j = 0; j < 3 && partsA[i] > 0; j++) {
                            if (partsB[j] > 0) {
                                if (partsA[i] == a && partsB[j] == b) {
                                    throw new AssertionError("no progress at " + a + ", " + b);
                                }
                                most = Math.max(most, worst[RPS.next(state, i, j)][partsA[i]][partsB[j]]);
                            }
                        }
                    }
                    worst[state][a][b] = (byte) (most + 1);
                }
            }
        }
        return worst;
    }
}
