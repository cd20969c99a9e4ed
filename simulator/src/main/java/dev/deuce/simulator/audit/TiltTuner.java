package dev.deuce.simulator.audit;

/**
 * Finds a tilt under which about half of all transcripts exceed the target: it doubles the power's excess over 1 until
 * more than half do, then bisects. Its pilot samples have negative indices, so the estimate shares none of them.
 */
final class TiltTuner {
    /** An upper bound on the transcripts that tuning draws. */
    static final int MAX_PILOTS = 1500;

    private static final int PILOTS = 64;
    private static final int OBSERVED = 4;
    private static final int DOUBLINGS = 9;
    private static final int BISECTIONS = 10;
    private static final double FIRST_EXCESS = 0.125;
    private static final double ENOUGH_FOR_PLAIN = 0.25;
    private static final double CLOSE_ENOUGH = 0.08;

    private record Attempt(Tilt tilt, double hitShare) {
        double error() {
            return Math.abs(hitShare - 0.5);
        }
    }

    private TiltTuner() {}

    static Tilt tune(TiltSampler sampler) {
        Attempt best = attempt(sampler, Tilt.plain(sampler.channel()));
        if (best.hitShare() >= ENOUGH_FOR_PLAIN) {
            return best.tilt();
        }
        double low = 0;
        double high = Double.POSITIVE_INFINITY;
        int doublings = 0;
        int bisections = 0;
        while (best.error() > CLOSE_ENOUGH
                && (Double.isFinite(high) ? bisections++ < BISECTIONS : doublings++ < DOUBLINGS)) {
            double excess = Double.isFinite(high) ? (low + high) / 2 : Math.max(FIRST_EXCESS, 2 * low);
            Attempt attempt = attempt(sampler, fitted(sampler, 1 + excess));
            if (attempt.hitShare() < 0.5) {
                low = excess;
            } else {
                high = excess;
            }
            if (best.hitShare() == 0 || attempt.error() < best.error()) {
                best = attempt;
            }
        }
        return best.tilt();
    }

    /** Fits the state weights twice, since they change which rounds are drawn, and so the splits that are observed. */
    private static Tilt fitted(TiltSampler sampler, double power) {
        Tilt tilt = Tilt.even(power, sampler.channel());
        for (int pass = 0; pass < 2; pass++) {
            tilt = new Tilt(
                    power, sampler.observe(tilt, -PILOTS - OBSERVED, OBSERVED).perronVector());
        }
        return tilt;
    }

    private static Attempt attempt(TiltSampler sampler, Tilt tilt) {
        return new Attempt(tilt, (double) new TailWeights(sampler.logWeights(tilt, -PILOTS, PILOTS)).hits / PILOTS);
    }
}
