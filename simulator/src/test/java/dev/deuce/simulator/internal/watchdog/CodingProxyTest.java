package dev.deuce.simulator.internal.watchdog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.codings.Codings;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Coding;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CodingProxyTest {
    private final List<String> calls = new ArrayList<>();
    private final Coding plain = Codings.named("ternary");
    private final Coding coding = new CodingProxy("mine", (call, code) -> {
                calls.add(call);
                try {
                    return code.call();
                } catch (Exception e) {
                    throw Tasks.rethrow(e);
                }
            })
            .around(plain);

    @Test
    void defaultMethodsAndWhatTheyReturnAreIntercepted() {
        Protocol protocol = coding.prepare(Channels.rps(), new Lengths(8, 8));

        assertThat(coding.name()).isEqualTo("mine");
        assertThat(coding.description()).isNotEmpty().isEqualTo(plain.description());
        protocol.walk().orElseThrow().fork().advance(0, 0);
        assertThat(protocol.player(Side.A, Bits.zeros(8)).done()).isFalse();
        assertThat(calls)
                .containsExactly(
                        "prepare()", "description()", "walk()", "Walk.fork()", "Walk.advance()", "player()", "done()");
    }

    @Test
    void aPlayerForwardsEveryMethodOfItsInterface() throws NoSuchMethodException {
        Class<?> wrapper = coding.prepare(Channels.rps(), new Lengths(8, 8))
                .player(Side.A, Bits.zeros(8))
                .getClass();

        for (Method method : Player.class.getMethods()) {
            if (!Modifier.isStatic(method.getModifiers())) {
                assertThat(wrapper.getMethod(method.getName(), method.getParameterTypes())
                                .getDeclaringClass())
                        .as("the class that implements %s", method)
                        .isEqualTo(wrapper);
            }
        }
    }
}
