package dev.deuce.simulator.internal;

import dev.deuce.core.channel.SymmetricNoise;
import java.math.BigDecimal;

/** The words of a command that a user may paste. */
public final class CommandText {
    private CommandText() {}

    /** Writes the probability without an exponent, in digits that read back as the same number. */
    public static String probability(SymmetricNoise noise) {
        return BigDecimal.valueOf(noise.probability()).stripTrailingZeros().toPlainString();
    }

    /** Quotes a word for a POSIX shell, if it needs that. */
    public static String quoted(String word) {
        return word.matches("[\\w./:,+-][\\w./:,+=-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
