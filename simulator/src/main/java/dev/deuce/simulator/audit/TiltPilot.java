package dev.deuce.simulator.audit;

import dev.deuce.simulator.audit.Tilt.Exponents;
import dev.deuce.simulator.audit.TiltSampler.Draw;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.Covariance;

/**
 * A few whole matches under one tilt, and the linear model of their rounds. Its variables are a match's two scores: the
 * derivatives of its log-probability by each side's exponent, which say how much less than usual that side sent. The
 * covariance of the rounds with a score is the derivative of the mean rounds by that exponent.
 */
final class TiltPilot {
    private static final int MATCHES = 48;
    private static final double DIFFERENCE = 0.01;
    // Keeps the regression solvable where a score is constant, or both say the same.
    private static final double RIDGE = 1e-6;
    private static final double MAX_SUM = 64;

    final Tilt tilt;
    final boolean hit;
    private final double shortfall;
    private final double[] rounds;
    private final double[] logWeights;
    private final double[] scoreA;
    private final double[] scoreB;

    TiltPilot(TiltSampler sampler, Exponents exponents, long target) {
        List<Tilt> tilts = Stream.of(exponents, exponents.plus(DIFFERENCE, 0), exponents.plus(0, DIFFERENCE))
                .map(near -> Tilt.even(near, sampler.channel()))
                .toList();
        // Twice, since the state weights change which rounds are drawn, and so the splits that are observed.
        tilts = sampler.refitted(sampler.refitted(tilts));
        List<Draw> draws = sampler.pilots(tilts, MATCHES);
        tilt = tilts.get(0);
        hit = draws.stream().anyMatch(draw -> draw.rounds() > target);
        rounds = column(draws, draw -> (double) draw.rounds());
        logWeights = column(draws, draw -> draw.logWeights().get(0));
        scoreA = column(draws, draw -> score(draw, 1));
        scoreB = column(draws, draw -> score(draw, 2));
        shortfall = (double) target + 0.5 - StatUtils.mean(rounds);
    }

    /** Returns the proportion in which the two scores decide the rounds, by least squares, if they do. */
    Exponents direction(Exponents otherwise) {
        double ridge = RIDGE * (covariance(scoreA, scoreA) + covariance(scoreB, scoreB));
        double shared = covariance(scoreA, scoreB);
        double slopeA = covariance(rounds, scoreA);
        double slopeB = covariance(rounds, scoreB);
        Exponents fit = new Exponents(
                Math.max(0, slopeA * (covariance(scoreB, scoreB) + ridge) - slopeB * shared),
                Math.max(0, slopeB * (covariance(scoreA, scoreA) + ridge) - slopeA * shared));
        return fit.sum() > 0 ? fit.times(1 / fit.sum()) : otherwise;
    }

    /** Returns the multiple of a direction, whose sum is 1, that puts the mean at the target: a damped Newton step. */
    Exponents step(Exponents direction) {
        double sum = tilt.exponents().sum();
        double slope = slope(direction);
        double wanted = slope > 0 ? (shortfall + slope(tilt.exponents())) / slope : shortfall > 0 ? MAX_SUM : 0;
        return direction.times(Math.max(sum / 4, Math.min(wanted, Math.min(2 * sum + 1, MAX_SUM))));
    }

    /** Tells whether other exponents would move the matches by less than so many standard deviations. */
    boolean isNear(Exponents other, double deviations) {
        double a = other.a() - tilt.exponents().a();
        double b = other.b() - tilt.exponents().b();
        double variance = a * a * covariance(scoreA, scoreA)
                + 2 * a * b * covariance(scoreA, scoreB)
                + b * b * covariance(scoreB, scoreB);
        return covariance(rounds, rounds) > 0 && variance < deviations * deviations;
    }

    /** The log-weight of a match that just misses the target: roughly the log-chance of missing it in this way. */
    double logChance() {
        double variance = covariance(rounds, rounds);
        return StatUtils.mean(logWeights) + (variance > 0 ? shortfall * covariance(rounds, logWeights) / variance : 0);
    }

    private double slope(Exponents along) {
        return along.a() * covariance(rounds, scoreA) + along.b() * covariance(rounds, scoreB);
    }

    private static double score(Draw draw, int neighbour) {
        return (draw.logWeights().get(0) - draw.logWeights().get(neighbour)) / DIFFERENCE;
    }

    private static double[] column(List<Draw> draws, ToDoubleFunction<Draw> value) {
        return draws.stream().mapToDouble(value).toArray();
    }

    private static double covariance(double[] x, double[] y) {
        return new Covariance().covariance(x, y);
    }
}
