package dev.deuce.codings.resilient;

import dev.deuce.codings.concatenation.Concatenation;
import dev.deuce.codings.concatenation.Stage;
import dev.deuce.codings.resilient.ldpc.LdpcCode;
import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.coding.Protocol;
import java.util.List;

/** The scheme that sends all digits by blocks. */
final class BlockScheme implements Scheme {
    private final Channel channel;
    private final NoiseModel noise;
    private final List<Stage> stages;
    private final DigitChannels digits;

    BlockScheme(Channel channel, NoiseModel noise, List<Stage> stages) {
        this.channel = channel;
        this.noise = noise;
        this.stages = stages;
        digits = new DigitChannels(channel, noise);
    }

    @Override
    public double rounds(double protection) {
        return digits.rounds(stages, protection);
    }

    @Override
    public Protocol build(double protection) {
        return Concatenation.of(channel, noise, stages, (bits, figures) -> LdpcCode.design(bits, figures, protection));
    }
}
