package dev.deuce.codings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Fingerprint;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Two installations can play each other only if they make the same moves, so every coding's moves are pinned. After a
 * deliberate change, or to fill in a new line or coding, rewrite the file and review its diff:
 *
 * <pre>./mvnw test -pl codings -am -Ddeuce.repin=true</pre>
 */
class PinnedTranscriptsTest {
    private static final Path FILE = Path.of("src/test/resources/pinned-transcripts.txt");
    private static final String HEADER = """
            # channel, coding, lengths, fingerprint, rounds, then A's and B's moves or their digest.
            # Rewrite with: ./mvnw test -pl codings -am -Ddeuce.repin=true
            """;
    private static final List<String> FIRST_LENGTHS =
            List.of("1:1", "16:16", "24:5", "0:12", "130:130", "5000:5000", "5000:1000");
    private static final int MOST_SPELT_OUT = 60;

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
            Channel link = Channels.named(channel);
            Protocol protocol;
            try {
                protocol = Codings.named(coding).prepare(link, lengths);
            } catch (DeclinedException e) {
                return "declined";
            }
            Duel duel = Duel.checked(link, protocol, Messages.random(lengths.a(), 1), Messages.random(lengths.b(), 2));
            List<String> moves = Stream.of(Side.values())
                    .map(side ->
                            duel.moves(side).stream().map(link.moves(side)::get).collect(Collectors.joining()))
                    .toList();
            String transcript = duel.rounds() <= MOST_SPELT_OUT ? String.join("/", moves) : Fingerprint.of(moves);
            return protocol.fingerprint() + " " + duel.rounds() + " " + transcript;
        }
    }

    @Test
    void everyCodingPlaysAsPinned() throws IOException {
        if (Boolean.getBoolean("deuce.repin")) {
            rewrite();
        }
        List<String> lines = pinned();
        assertThat(lines.stream().map(line -> Pin.parse(line).line())).containsExactlyElementsOf(lines);
        assertThat(lines.stream()
                        .filter(line -> !line.endsWith("declined"))
                        .map(line -> Pin.parse(line).coding()))
                .as("the codings that have a pin")
                .containsAll(Contract.codings());
    }

    private static List<String> pinned() throws IOException {
        return Files.readAllLines(FILE).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    private static void rewrite() throws IOException {
        Set<Pin> pins = new LinkedHashSet<>();
        pinned().forEach(line -> pins.add(Pin.parse(line)));
        for (String coding : Contract.codings()) {
            FIRST_LENGTHS.forEach(lengths -> pins.add(Pin.parse("rps " + coding + " " + lengths)));
        }
        Files.writeString(FILE, pins.stream().map(Pin::line).collect(Collectors.joining("\n", HEADER, "\n")));
    }
}
