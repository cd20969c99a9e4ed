package dev.deuce.codings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
import dev.deuce.core.internal.transcript.Fingerprint;
import dev.deuce.core.internal.transcript.Protocols;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Two installations can play each other only if they make the same moves, so every coding's moves are pinned. A released
 * line never changes. To pin something new, add its first three fields, and copy the rest from this test's failure.
 */
class PinnedTranscriptsTest {
    private static final Path FILE = Path.of("src/test/resources/pinned-transcripts.txt");
    private static final int MOST_SPELT_OUT = 60;

    /** A coding is followed by {@code @} and a noise if it is to be built for one. */
    private record Pin(String channel, String coding, Lengths lengths) {
        static Pin parse(String line) {
            List<String> fields = List.of(line.split(" +", -1));
            String[] bits = fields.get(2).split(":", -1);
            return new Pin(
                    fields.get(0), fields.get(1), new Lengths(Integer.parseInt(bits[0]), Integer.parseInt(bits[1])));
        }

        String line() {
            return String.join(" ", channel, coding, lengths.toString(), played());
        }

        private String played() {
            Channel link = channel.startsWith("dna:")
                    ? Automaton.of(Constraint.named(channel)).toChannel()
                    : Channels.named(channel);
            String[] named = coding.split("@", 2);
            Protocol protocol;
            try {
                protocol = Protocols.prepare(
                        Codings.named(named[0]),
                        link,
                        lengths,
                        named.length == 1 ? SymmetricNoise.NONE : NoiseModel.named(named[1]));
            } catch (DeclinedException e) {
                return "declined";
            }
            Duel duel = Duel.checked(link, protocol, Messages.random(lengths.a(), 1), Messages.random(lengths.b(), 2));
            List<String> moves = Stream.of(Side.values())
                    .map(side ->
                            duel.moves(side).stream().map(link.moves(side)::get).collect(Collectors.joining()))
                    .toList();
            String transcript = duel.rounds() <= MOST_SPELT_OUT ? String.join("/", moves) : Fingerprint.of(moves);
            return (protocol.fingerprint() + " " + duel.rounds() + " " + transcript).strip();
        }
    }

    @Test
    void everyCodingPlaysAsPinned() throws IOException {
        List<String> lines = pinned();
        assertThat(lines.stream().map(line -> Pin.parse(line).line())).containsExactlyElementsOf(lines);
        assertThat(lines.stream()
                        .filter(line -> !line.endsWith("declined"))
                        .map(line -> Pin.parse(line).coding()))
                .as("the codings that have a pin")
                .containsAll(Codings.installed().names());
    }

    private static List<String> pinned() throws IOException {
        return Files.readAllLines(FILE).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }
}
