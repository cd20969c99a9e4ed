package dev.deuce.codings.resilient;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import dev.deuce.codings.concatenation.Codebook;
import dev.deuce.codings.concatenation.Stage;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Channels;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.SymmetricNoise;
import dev.deuce.core.channel.TableNoise;
import dev.deuce.core.coding.DeclinedException;
import dev.deuce.core.coding.Lengths;
import dev.deuce.core.coding.Protocol;
import dev.deuce.core.constraint.Automaton;
import dev.deuce.core.constraint.Constraint;
import dev.deuce.core.spec.Spec;
import dev.deuce.testkit.Duel;
import dev.deuce.testkit.Messages;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The coding under models of noise, and on channels where constraints beat blocks. */
class ResilientModelsTest {
    private static final String DNA = "dna:run=3,window=10,gc=40-60";
    private static final NoiseModel USUAL = new SymmetricNoise(0.01);

    private static Channel channel(String spec) {
        return spec.equals(DNA) ? Automaton.of(Constraint.named(spec)).toChannel() : Channels.named(spec);
    }

    private static long delivered(Channel channel, Protocol protocol, Lengths lengths, NoiseModel noise, int trials) {
        return IntStream.range(0, trials)
                .filter(trial -> NoisyDuel.play(
                        channel,
                        protocol,
                        Messages.random(lengths.a(), trial),
                        Messages.random(lengths.b(), ~trial),
                        noise,
                        trial))
                .count();
    }

    private static Protocol within(int rounds, Channel channel, Lengths lengths) {
        return new Resilient().with(Spec.parse("resilient:rounds=" + rounds)).prepare(channel, lengths);
    }

    @ParameterizedTest
    @Tag("slow")
    @CsvSource(
            delimiter = ';',
            value = {
                DNA + "; 0.01; 3600",
                "rll:d=1,k=7; 0.01; 9100",
                "rps:lead=5; 0.01; 6150",
                "rps:lead=10; 0.01; 6000",
                "rps; burst:rate=0.01,length=20; 7100",
                "rps; erasure:rate=0.1; 6600",
                "rps:lead=5; erasure:rate=0.1; 6300"
            })
    void itDeliversInFewRounds(String spec, String form, long most) {
        Channel channel = channel(spec);
        Lengths lengths = Lengths.parse("5000", channel);
        NoiseModel noise = NoiseModel.named(form);
        Protocol protocol = new Resilient(noise).prepare(channel, lengths);

        assertThat(protocol.guarantee().orElseThrow()).isLessThanOrEqualTo(most);
        assertThat(delivered(channel, protocol, lengths, noise, 50)).isEqualTo(50);
    }

    @Test
    @Tag("slow")
    void aWalkOfSeveralFramesArrives() {
        Channel channel = Channels.rps(5, 3);
        Lengths lengths = new Lengths(40_000, 38_000);
        Protocol protocol = new Resilient().prepare(channel, lengths);

        assertThat(protocol.guarantee().orElseThrow())
                .as("fewer than the mirror code needs")
                .isLessThan(50_000);
        assertThat(delivered(channel, protocol, lengths, USUAL, 2)).isEqualTo(2);
    }

    /** Alternating A or T with C or G carries a bit a base. */
    @Test
    void theBlocksOnAWindowAreAtLeastAsDenseAsTheAlternatingCode() {
        List<Stage> stages = new Resilient().innerCodes(channel(DNA), new Lengths(5000, 0));
        Codebook book = stages.get(stages.size() - 1).code().a();

        assertThat(book.blocks()).hasSizeGreaterThanOrEqualTo(1 << book.rounds());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rps", "rps:lead=10"})
    void moreRoundsAreSpentOnProtection(String spec) {
        Channel channel = channel(spec);
        Lengths lengths = new Lengths(1500, 1500);
        NoiseModel worse = new SymmetricNoise(0.04);
        Protocol strong = within(2600, channel, lengths);

        assertThat(strong.guarantee().orElseThrow()).isBetween(2595L, 2600L);
        assertThat(delivered(channel, strong, lengths, worse, 10)).isEqualTo(10);
        assertThat(delivered(channel, new Resilient().prepare(channel, lengths), lengths, worse, 10))
                .isLessThan(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rps", "rll:d=1,k=7"})
    void tooFewRoundsGetTheLeastThatWorks(String spec) {
        Channel channel = channel(spec);
        Lengths lengths = Lengths.parse("1000", channel);
        String refusal = catchThrowableOfType(DeclinedException.class, () -> within(100, channel, lengths))
                .getMessage();
        int least = Integer.parseInt(refusal.replaceAll(".*the least that works is (\\d+).*", "$1"));

        assertThat(Duel.checked(
                                channel,
                                within(least, channel, lengths),
                                Messages.random(lengths.a(), 1),
                                Messages.random(lengths.b(), 2))
                        .rounds())
                .isEqualTo(least);
        assertThatThrownBy(() -> within(least - 1, channel, lengths)).isInstanceOf(DeclinedException.class);
    }

    @Test
    @Tag("slow")
    void pastTheLimitOfStatesItFallsBackToBlocksAndSaysSo() {
        double[][] table = {{0.99, 0.01, 0, 0}, {0, 0.99, 0.01, 0}, {0, 0, 0.99, 0.01}, {0.01, 0, 0, 0.99}};
        NoiseModel ring = new TableNoise(
                "ring",
                List.of(),
                IntStream.range(0, 16)
                        .mapToObj(state -> TableNoise.State.of("s" + state, table, Map.of("s" + (state + 1) % 16, 1)))
                        .toList());
        Lengths lengths = new Lengths(2000, 0);
        Protocol protocol = new Resilient(ring).prepare(channel(DNA), lengths);

        assertThat(protocol.notes()).singleElement().asString().contains("falls back to blocks", "8192");
        assertThat(delivered(channel(DNA), protocol, lengths, ring, 2)).isEqualTo(2);
    }

    /** The link is perfect until it is lost for good. */
    private static NoiseModel breaking(double chance) {
        double[][] perfect = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}};
        double[][] lost = {{0, 0, 0, 1}, {0, 0, 0, 1}, {0, 0, 0, 1}};
        return new TableNoise(
                "breaking",
                List.of("?"),
                List.of(
                        TableNoise.State.of("up", perfect, Map.of("up", 1 - chance, "down", chance)),
                        TableNoise.State.of("down", lost, Map.of("down", 1))));
    }

    @Test
    @Tag("slow")
    void aNoiseThatNeverSettlesGetsANoteAndNoEstimate() {
        Lengths lengths = new Lengths(1000, 1000);
        Protocol protocol = new Resilient(breaking(1e-9)).prepare(Channels.rps(), lengths);

        assertThat(delivered(Channels.rps(), protocol, lengths, breaking(1e-9), 5))
                .isEqualTo(5);
        assertThat(protocol.notes()).singleElement().asString().contains("does not settle");
        assertThat(BlindLimits.of(Channels.rps(), lengths, breaking(1e-9)).rounds())
                .isNaN();
    }
}
