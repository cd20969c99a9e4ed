package dev.deuce.codings.resilient;

import dev.deuce.codings.concatenation.BlindCode;
import dev.deuce.codings.concatenation.Codebook;
import dev.deuce.codings.concatenation.DigitChannel;
import dev.deuce.codings.concatenation.Stage;
import dev.deuce.codings.resilient.ldpc.LdpcCode;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.NoisyLink;
import dev.deuce.core.channel.Side;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Counts the rounds that blocks need under one noise. It keeps the figures of each codebook, and is safe to share between threads. */
final class DigitChannels {
    private record Speaker(Codebook book, NoisyLink link) {}

    private final Channel channel;
    private final NoiseModel noise;
    private final Map<Speaker, DigitChannel> known = new ConcurrentHashMap<>();

    DigitChannels(Channel channel, NoiseModel noise) {
        this.channel = channel;
        this.noise = noise;
    }

    double rounds(List<Stage> stages, double protection) {
        double rounds = 0;
        for (Stage stage : stages) {
            BlindCode code = stage.code();
            rounds += code.a().rounds()
                    * Math.max(
                            blocks(code, Side.A, stage.bits().a(), protection),
                            blocks(code, Side.B, stage.bits().b(), protection));
        }
        return rounds;
    }

    double blocks(BlindCode code, Side side, int bits, double protection) {
        if (bits == 0) {
            return 1;
        }
        DigitChannel digits = known.computeIfAbsent(
                new Speaker(code.of(side), noise.link(side, channel.moves(side).size())),
                speaker -> speaker.book.through(speaker.link));
        return Math.ceil(
                LdpcCode.digits(bits, digits, protection) / code.of(side).digits());
    }
}
