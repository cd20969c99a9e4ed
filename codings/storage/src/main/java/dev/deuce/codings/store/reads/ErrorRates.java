package dev.deuce.codings.store.reads;

import java.util.Locale;

/**
 * How a read differs from its strand. Step by step, the read gains a random symbol with the chance {@code ins}, or else takes the
 * strand's next symbol, which is dropped or changed with the other two chances.
 *
 * @param sub the chance that a step changes a symbol
 * @param del the chance that a step drops one
 * @param ins the chance that a step inserts one
 */
public record ErrorRates(double sub, double del, double ins) {
    /** The greatest sum of the rates. */
    public static final double MAX_TOTAL = 0.75;

    /** Refuses a negative rate, and a sum above {@link #MAX_TOTAL}. */
    public ErrorRates {
        if (!(sub >= 0 && del >= 0 && ins >= 0 && sub + del + ins <= MAX_TOTAL + 1e-12)) {
            throw new IllegalArgumentException("error rates are at least 0 and sum to at most " + MAX_TOTAL
                    + ", as in 0.06 for 6%; not sub=" + sub + ", del=" + del + ", ins=" + ins);
        }
    }

    /** Splits one rate 53:45:2, the mix of the benchmark by Gimpel, Remschak, Stark, Heckel and Grass. */
    public static ErrorRates of(double total) {
        if (!(total >= 0 && total <= MAX_TOTAL)) {
            throw new IllegalArgumentException(
                    "an error rate is from 0 to " + MAX_TOTAL + ", as in 0.06 for 6%; not " + total);
        }
        return new ErrorRates(0.53 * total, 0.45 * total, 0.02 * total);
    }

    /** Returns the rates in words, as in "3.18% changed, 2.70% dropped, 0.12% inserted". */
    public String inPercent() {
        return String.format(
                Locale.ROOT, "%.2f%% changed, %.2f%% dropped, %.2f%% inserted", 100 * sub, 100 * del, 100 * ins);
    }

    /** Returns the sum of the rates. */
    public double total() {
        return sub + del + ins;
    }
}
