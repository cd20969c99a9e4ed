package dev.deuce.codings.trellis;

import static dev.deuce.core.internal.Logarithms.LN_2;
import static dev.deuce.core.internal.Logarithms.log2;

import dev.deuce.core.channel.NoisyLink;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.UnaryOperator;

/**
 * Draws frames of noise that are as bad as a high quantile, without waiting for them. The <em>damage</em> of a round is the
 * surprise of its move to a listener who knows neither the code nor the hidden state. Its sum over a frame has a generating
 * function that a transfer matrix gives exactly, so tilting the link exponentially (Cramer, 1938) moves its mean to that quantile.
 */
final class TiltedLink {
    private static final double MOST_DAMAGE = 64;
    private static final double LEAST_TILT = 1e-5;
    private static final double MOST_TILT = 4;
    private static final int BISECTIONS = 14;

    /** The relative step of a derivative. */
    private static final double STEP = 0.01;

    private final NoisyLink link;
    private final double[] start;
    private final double[] frequencies;
    private final int rounds;
    private final double[][] damage;
    private final double[] meanDamage;

    /** Takes the chances of the hidden states in the first round, and those of the moves. */
    TiltedLink(NoisyLink link, double[] start, double[] frequencies, int rounds) {
        this.link = link;
        this.start = start;
        this.frequencies = frequencies;
        this.rounds = rounds;
        damage = new double[link.moves()][link.outputs()];
        meanDamage = new double[link.moves()];
        double[] shares = shares();
        for (int output = 0; output < link.outputs(); output++) {
            double[] chances = new double[link.moves()];
            double total = 0;
            for (int move = 0; move < chances.length; move++) {
                for (int state = 0; state < shares.length; state++) {
                    chances[move] += shares[state] * link.chance(state, move, output);
                }
                total += frequencies[move] * chances[move];
            }
            for (int move = 0; move < chances.length; move++) {
                double joint = frequencies[move] * chances[move];
                damage[move][output] = joint == 0 ? 0 : Math.min(MOST_DAMAGE, log2(total / joint));
                meanDamage[move] += chances[move] * damage[move][output];
            }
        }
    }

    double damage(int move, int output) {
        return damage[move][output];
    }

    /** Returns the mean damage to a move, without a tilt. */
    double meanDamage(int move) {
        return meanDamage[move];
    }

    /** Returns the tilt under which a frame's mean damage is as rare as {@code z} standard deviations of a normal sum. */
    double tiltFor(double z) {
        double low = LEAST_TILT;
        double high = MOST_TILT;
        for (int step = 0; step < BISECTIONS; step++) {
            double tilt = Math.sqrt(low * high);
            if (tilt * frameMean(tilt) - cumulants(tilt) < z * z / 2) {
                low = tilt;
            } else {
                high = tilt;
            }
        }
        return high;
    }

    double frameMean(double tilt) {
        double step = STEP * Math.max(tilt, LEAST_TILT);
        return (cumulants(tilt + step) - cumulants(tilt - step)) / (2 * step);
    }

    /** Returns the variance of a frame's damage without a tilt, by a step that is small beside the given one. */
    double frameVariance(double tilt) {
        double step = STEP * tilt;
        return Math.max(0, (cumulants(step) - 2 * cumulants(0) + cumulants(-step)) / (step * step));
    }

    /** Returns what turns the moves of a frame into what is heard. */
    UnaryOperator<byte[]> frames(double tilt, DoubleSupplier random) {
        double[][][] tables = tables(tilt);
        double[][] outlook = new double[rounds + 1][link.states()];
        outlook(tables, outlook);
        return moves -> {
            byte[] heard = new byte[rounds];
            double[] next = new double[link.states()];
            for (int round = 0, state = -1; round < rounds; round++) {
                for (int to = 0; to < next.length; to++) {
                    next[to] = (round == 0 ? start[to] : link.transition(state, to)) * outlook[round][to];
                }
                state = drawn(next, 0, next.length, random);
                heard[round] = (byte) drawn(tables[state][moves[round]], 0, link.outputs(), random);
            }
            return heard;
        };
    }

    /** Returns an index of a range, with a chance in proportion to its weight. */
    static int drawn(double[] weights, int from, int to, DoubleSupplier random) {
        if (to - from == 1) {
            return from;
        }
        double total = 0;
        for (int i = from; i < to; i++) {
            total += weights[i];
        }
        double rest = total * random.getAsDouble();
        int found = from;
        for (int i = from; i < to && rest >= 0; i++) {
            found = weights[i] > 0 ? i : found;
            rest -= weights[i];
        }
        return found;
    }

    /** Returns the logarithm of the mean of {@code exp(tilt * damage)} over frames. */
    private double cumulants(double tilt) {
        double[][] outlook = new double[2][link.states()];
        long exponent = outlook(tables(tilt), outlook);
        double mean = 0;
        for (int state = 0; state < start.length; state++) {
            mean += start[state] * outlook[0][state];
        }
        return (double) exponent * LN_2 + StrictMath.log(mean);
    }

    /**
     * Finds that mean over the rest of the frame, for each round and hidden state, up to a power of two. It returns the exponent for
     * round 0. The rows are used in turn, so two are enough for that round.
     */
    private long outlook(double[][][] tables, double[][] rows) {
        double[] growth = new double[link.states()];
        for (int state = 0; state < growth.length; state++) {
            for (int move = 0; move < link.moves(); move++) {
                for (double weight : tables[state][move]) {
                    growth[state] += frequencies[move] * weight;
                }
            }
        }
        Arrays.fill(rows[rounds % rows.length], 1);
        long exponent = 0;
        for (int round = rounds - 1; round >= 0; round--) {
            double[] later = rows[(round + 1) % rows.length];
            double[] now = rows[round % rows.length];
            double total = 0;
            for (int from = 0; from < now.length; from++) {
                now[from] = 0;
                for (int to = 0; to < now.length; to++) {
                    now[from] += growth[from] * link.transition(from, to) * later[to];
                }
                total += now[from];
            }
            int shift = Math.getExponent(total);
            exponent += shift;
            for (int from = 0; from < now.length && shift != 0; from++) {
                // A state that leads to no worse one would otherwise vanish, though the frame may start in it.
                now[from] = Math.max(Double.MIN_NORMAL, Math.scalb(now[from], -shift));
            }
        }
        return exponent;
    }

    private double[][][] tables(double tilt) {
        double[][][] tables = new double[link.states()][link.moves()][link.outputs()];
        for (int move = 0; move < link.moves(); move++) {
            for (int output = 0; output < link.outputs(); output++) {
                double factor = StrictMath.exp(tilt * damage[move][output]);
                for (int state = 0; state < tables.length; state++) {
                    tables[state][move][output] = link.chance(state, move, output) * factor;
                }
            }
        }
        return tables;
    }

    /** Returns the share of each hidden state in a frame. */
    private double[] shares() {
        double[] shares = new double[link.states()];
        double[] now = start;
        for (int round = 0; round < rounds; round++) {
            double[] next = new double[now.length];
            for (int from = 0; from < now.length; from++) {
                shares[from] += now[from] / rounds;
                for (int to = 0; to < now.length; to++) {
                    next[to] += now[from] * link.transition(from, to);
                }
            }
            now = next;
        }
        return shares;
    }
}
