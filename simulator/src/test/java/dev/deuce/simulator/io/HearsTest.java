package dev.deuce.simulator.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.simulator.Jvm;
import dev.deuce.simulator.io.document.ChannelTree;
import dev.deuce.simulator.io.document.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HearsTest {
    private static final String OPEN = """
            moves: {a: [0, 1], b: [0, 1]}
            states:
              open: [[open, open], [open, open]]
            """;

    @TempDir
    Path folder;

    @Test
    void theTablesOfTheProductAreTheBuiltInChannel() throws IOException {
        assertThat(read(OPEN + "hears: {a: &and [[0, 0], [0, 1]], b: *and}")).isEqualTo(Channels.bmc());
    }

    @Test
    void inPushToTalkOnlyAListenerHearsItsPeer() throws IOException {
        Channel channel = ChannelFile.read(Jvm.ROOT.resolve("docs/channels/push-to-talk.yaml"));

        for (Side side : Side.values()) {
            for (int peer = 0; peer < 3; peer++) {
                assertThat(List.of(
                                channel.heard(side, 0, peer),
                                channel.heard(side, 1, peer),
                                channel.heard(side, 2, peer)))
                        .map(channel.signals(side)::get)
                        .containsExactly(List.of("silence", "zero", "one").get(peer), "itself", "itself");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"a: [[p, p], [q, r]]", "b: [[x, y], [x, z]]", "a: [[p, p], [q, r]], b: [[x, y], [z, y]]"})
    void aChannelIsReadBackAsItWasWritten(String tables) throws IOException {
        Channel channel = read(OPEN + "hears: {" + tables + "}");

        assertThat(channel.hidesMoves()).isTrue();
        assertThat(read(Json.compact(ChannelTree.describe(channel)))).isEqualTo(channel);
    }

    @Test
    void tablesThatHideNothingLeaveTheDigestedTextAlone() throws IOException {
        Channel adder = read(OPEN + "hears: {a: [[0, 1], [1, 2]], b: [[0, 1], [1, 2]]}");

        assertThat(Json.compact(ChannelTree.describe(adder))).isEqualTo("""
                {"moves":{"a":["0","1"],"b":["0","1"]},"name":"bmc","start":"open",\
                "states":{"open":[["open","open"],["open","open"]]}}""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            a:|  - [0, 0]|  - [0];         7; row 2 of what A hears needs one entry for each move of B, so 2, but has 1
            b: [[0, 0]];                   5; the table of what B hears needs one row for each move of A, so 2, but has 1
            a: [0, 1];                     5; row 1 of what A hears must be a list
            a: [[0, null], [0, 1]];        5; the name of what A hears must be text (put it in quotes)
            a: [[0, ''], [0, 1]];          5; the name of what A hears is empty
            a: [[0, 0], [0, 1]]|c: [];     6; 'c'
            - [0, 0]|- [0, 1];             5; 'hears' must be a mapping
            """)
    void aMalformedTableGetsItsLineAndCause(String hears, int line, String cause) {
        assertThatIOException()
                .isThrownBy(() -> read(OPEN + "hears:\n  " + hears.replace("|", "\n  ")))
                .withMessageContainingAll("bmc.yaml:" + line + ":", cause);
    }

    @Test
    void aLostStateIsRefusedAtTheTableOfTheSideThatLosesIt() {
        assertThatIOException()
                .isThrownBy(() -> read("""
                        moves: {a: [0, 1], b: [0, 1]}
                        states:
                          idle: [[idle, idle], [busy, busy]]
                          busy: [[idle, idle], [idle, idle]]
                        hears:
                          a: [[0, 0], [0, 1]]
                          b: [[0, 0], [0, 1]]
                        """))
                .withMessageContainingAll("bmc.yaml:7:", "side B could lose track", "pair 0, 0", "pair 1, 0");
    }

    private Channel read(String text) throws IOException {
        return ChannelFile.read(Files.writeString(folder.resolve("bmc.yaml"), text));
    }
}
