package dev.deuce.core.internal.transcript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.coding.Lengths;
import java.util.List;
import org.junit.jupiter.api.Test;

class FingerprintTest {
    @Test
    void isTheStartOfASha256OfPartsWithTheirLengths() {
        // printf '3:abc' | sha256sum
        assertThat(Fingerprint.of(List.of("abc"))).isEqualTo("aab5f9ae99b2e38f");
        assertThat(Fingerprint.of(List.of("ab", "c"))).isNotEqualTo(Fingerprint.of(List.of("a", "bc")));
    }

    @Test
    void coversTableLengthsAndRuleButNotTheNamesOfChannelAndStates() {
        Lengths lengths = new Lengths(1, 2);
        String fingerprint = Fingerprint.of(loop("one", "0"), lengths, "rule");
        assertThat(fingerprint)
                .isEqualTo(Fingerprint.of(loop("other", "0"), lengths, "rule"))
                .isNotEqualTo(Fingerprint.of(loop("one", "1"), lengths, "rule"))
                .isNotEqualTo(Fingerprint.of(loop("one", "0"), new Lengths(2, 1), "rule"))
                .isNotEqualTo(Fingerprint.of(loop("one", "0"), lengths, "another"));
    }

    private static Channel loop(String name, String allowed) {
        return Channel.builder(name, List.of("0", "1"), List.of("-"), List.of(name))
                .allow(name, allowed, "-", name)
                .build();
    }
}
