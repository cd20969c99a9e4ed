package dev.deuce.codings.trellis;

import dev.deuce.core.channel.NoisyLink;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The estimated doubt that a link leaves about an inner code, in bits a digit. The surprise of {@code n} digits exceeds {@code
 * n * mean + z * sqrt(n * variance) + z * z * tail} about as seldom as a standard normal exceeds {@code z}.
 *
 * @param error the standard error of the mean
 * @param tail what the skew adds; under bursts it is about half the surprise of one
 * @param bhattacharyya the mean of {@code sqrt(P(another value) / P(the true value))}
 */
public record Surprise(double mean, double error, double variance, double tail, double bhattacharyya) {
    /** The quantile that is simulated: about 2 frames in 10^4 are worse. */
    private static final double Z = 3.5;

    /** The edges that a run follows. A step takes some 20 ns, with all that goes with it. */
    private static final long STEPS = 1 << 22;

    private static final long STEPS_FOR_A_RATE = 1 << 24;

    private static final int MOST_KEPT = 32;

    /** The figures do not depend on the length of a message, and a coding is often prepared for many lengths. */
    private static final Map<Question, Surprise> KEPT = new ConcurrentHashMap<>();

    private record Question(Trellis trellis, NoisyLink link, boolean joint, boolean longRun) {
        Surprise answer() {
            if (KEPT.size() > MOST_KEPT) {
                KEPT.clear();
            }
            double[] start = longRun ? link.occupancy(NoisyLink.LONG_RUN) : Likelihoods.earlyOrLate(link);
            return KEPT.computeIfAbsent(
                    this,
                    same -> of(new FrameSampler(trellis, link, start, joint), longRun ? STEPS_FOR_A_RATE : STEPS));
        }
    }

    /** Returns the figures for a decoder that takes each digit by itself. */
    public static Surprise ofDigits(Trellis trellis, NoisyLink link) {
        return new Question(trellis, link, false, false).answer();
    }

    /** Returns the figures for a decoder that goes back and forth between the trellis and its own code. */
    public static Surprise ofFrames(Trellis trellis, NoisyLink link) {
        return new Question(trellis, link, true, false).answer();
    }

    /** Returns those figures in the long run, with the mean as precise as an information rate needs it. */
    public static Surprise inTheLongRun(Trellis trellis, NoisyLink link) {
        return new Question(trellis, link, true, true).answer();
    }

    private static Surprise of(FrameSampler sampler, long steps) {
        double tilt = sampler.link.tiltFor(Z);
        FrameSampler.Sample plain = sampler.sample(0, steps);
        FrameSampler.Sample bad = sampler.sample(tilt, STEPS);
        double damage = sampler.link.frameMean(tilt);
        double explained = Math.max(0, bad.ratio() * damage - plain.surprise());
        double excess = Math.sqrt(explained * explained + Z * Z * bad.unexplained());
        // The excess is divided between the two terms as that of the damage is.
        double normal = Z * Math.sqrt(sampler.link.frameVariance(tilt));
        double ofDamage = damage - sampler.link.frameMean(0);
        double skewed = ofDamage > normal ? explained * (1 - normal / ofDamage) : 0;
        double deviation = (excess - skewed) / Z;
        return new Surprise(
                plain.surprise() / sampler.digits,
                Math.sqrt(plain.unexplained() / plain.frames()) / sampler.digits,
                deviation * deviation / sampler.digits,
                skewed / (Z * Z),
                plain.bhattacharyya());
    }
}
