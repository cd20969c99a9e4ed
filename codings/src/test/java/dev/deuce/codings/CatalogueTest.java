package dev.deuce.codings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.spec.Spec;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CatalogueTest {
    private record Tunable(int depth) implements Coding {
        @Override
        public String name() {
            return "tunable";
        }

        @Override
        public Coding with(Spec spec) {
            return new Tunable(spec.integer("depth").orElse(depth));
        }

        @Override
        public Protocol prepare(Channel channel, Lengths lengths) {
            return Codings.named(depth > 2 ? "ternary" : "naive").prepare(channel, lengths);
        }
    }

    @Test
    void theBuiltInCodingsAreInstalled() {
        assertThat(Contract.codings()).contains("naive", "two-bit", "ternary", "ternary-bit", "arithmetic");
    }

    @Test
    void badChoicesAreNamed() {
        assertThatThrownBy(() -> Codings.named("morse")).hasMessageContainingAll("'morse'", "naive", "arithmetic");
        assertThatThrownBy(() -> Codings.named("naive:depth=3")).hasMessageContaining("no parameter 'depth'");
        assertThatThrownBy(() -> Codings.of(List.of(new Tunable(1), new Tunable(2))))
                .hasMessageContaining("two codings are named 'tunable'");
    }

    @Test
    void parametersReachTheCodingAndItsName() {
        Coding coding = Codings.of(List.of(new Tunable(1))).find("tunable: depth = 3", Whitening.NONE);
        Bits message = Messages.random(40, 1);
        assertThat(coding.name()).isEqualTo("tunable:depth=3");
        assertThat(Duel.play(coding.prepare(Channels.rps(), new Lengths(40, 40)), message, message))
                .isEqualTo(Duel.play(Contract.prepare("ternary", 40), message, message));
    }

    @Test
    void fingerprintsTellCodingsParametersLengthsAndKeysApart() {
        List<String> fingerprints = new ArrayList<>();
        for (Whitening whitening : List.of(Whitening.NONE, Whitening.STANDARD, Whitening.keyed(1))) {
            for (Lengths lengths : List.of(new Lengths(8, 8), new Lengths(8, 9), new Lengths(9, 8))) {
                for (String coding : Contract.codings()) {
                    Contract.prepare(coding, whitening, lengths)
                            .ifPresent(protocol -> fingerprints.add(protocol.fingerprint()));
                }
                for (String spec : List.of("tunable:depth=3", "tunable:depth=4")) {
                    Coding coding = Codings.of(List.of(new Tunable(1))).find(spec, whitening);
                    fingerprints.add(coding.prepare(Channels.rps(), lengths).fingerprint());
                }
            }
        }
        assertThat(fingerprints).doesNotHaveDuplicates();
    }
}
