package dev.deuce.core.channel;

import dev.deuce.core.spec.Spec;
import java.math.BigDecimal;

/** Reads the short forms of noise. */
final class ShortForms {
    private static final String BURST = "burst:rate=0.01,length=20";
    private static final String ERASURE = "erasure:rate=0.1";

    private ShortForms() {}

    static NoiseModel parse(String text) {
        return switch (text.split(":", 2)[0].strip()) {
            case "erasure" -> {
                Spec spec = Spec.parse(text);
                spec.allowOnly("rate");
                yield new ErasureNoise(required(spec, "rate", ERASURE));
            }
            case "burst" -> {
                Spec spec = Spec.parse(text);
                spec.allowOnly("rate", "length");
                yield new BurstNoise(required(spec, "rate", BURST), required(spec, "length", BURST));
            }
            default -> levels(text);
        };
    }

    /** Writes a number without an exponent, in digits that read back as the same number. */
    static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    private static double required(Spec spec, String key, String example) {
        return spec.decimal(key)
                .orElseThrow(() -> new IllegalArgumentException(spec.name() + " needs " + key + ", as in " + example));
    }

    private static NoiseModel levels(String text) {
        String[] levels = text.split(":", 2);
        try {
            return DirectionalNoise.of(Double.parseDouble(levels[0]), Double.parseDouble(levels[levels.length - 1]));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "the noise must be a probability from 0 to 1, two as in 0.01:0, or a model such as " + ERASURE
                            + " or " + BURST + ", not '" + text + "'",
                    e);
        }
    }
}
