package dev.deuce.codings.resilient.ldpc;

import dev.deuce.codings.concatenation.DigitChannel;
import dev.deuce.codings.concatenation.OuterCode;
import dev.deuce.core.coding.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.zip.CRC32;

/**
 * A low-density parity-check code for a whole message. The message, some zeros and a 32-bit check fill equal frames, which
 * are encoded and decoded as they stream, so time and memory are linear in the length.
 *
 * <p>The check ends the last frame. Each earlier frame is decoded to one codeword, and the last to at most 66, so
 * the check is asked about at most 66 messages. A wrong one passes with a chance of 2^-32, unless the noise is made to
 * match the check: that is about 2 wrong messages in 10^8 decodings at most.
 */
public final class LdpcCode implements OuterCode {
    /** The bits of the check on a message. */
    public static final int CHECK_BITS = 32;

    private final int bits;
    private final Dimensions dimensions;
    private final FrameCode code;
    private final int frameBits;
    private final Radix radix;

    private LdpcCode(int bits, Dimensions dimensions) {
        this.bits = bits;
        this.dimensions = dimensions;
        code = new FrameCode(dimensions);
        frameBits = (bits + CHECK_BITS + dimensions.frames() - 1) / dimensions.frames();
        radix = new Radix(frameBits, code.matrix.base);
    }

    /**
     * Builds the code for a length, designed to fail at most 3 times in 10^4 on a channel.
     *
     * @param protection the factor on the parity digits of that design
     *
     * @throws IllegalArgumentException if {@link #digits} refuses the arguments or is infinite
     */
    public static OuterCode design(int bits, DigitChannel channel, double protection) {
        return new LdpcCode(
                bits,
                dimensions(bits, channel)
                        .orElseThrow(() -> new IllegalArgumentException("too noisy for an LDPC code: " + channel))
                        .times(protection));
    }

    /**
     * Returns the length of the code that {@link #design} builds, or infinity if the channel is too noisy.
     *
     * @throws IllegalArgumentException if the length is not that of a message, or the base is not 2, 3, 5 or 7
     */
    public static double digits(int bits, DigitChannel channel, double protection) {
        return dimensions(bits, channel)
                .map(found -> (double) found.times(protection).length())
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static Optional<Dimensions> dimensions(int bits, DigitChannel channel) {
        if (bits < 1 || bits > Bits.MAX_LENGTH) {
            throw new IllegalArgumentException("an LDPC code carries 1 to " + Bits.MAX_LENGTH + " bits, not " + bits);
        }
        if (!List.of(2, 3, 5, 7).contains(channel.base())) {
            throw new IllegalArgumentException("an LDPC code has base 2, 3, 5 or 7, not " + channel.base());
        }
        return Dimensions.of(bits + CHECK_BITS, channel);
    }

    @Override
    public long length() {
        return dimensions.length();
    }

    @Override
    public IntSupplier encode(Bits message) {
        if (message.length() != bits) {
            throw new IllegalArgumentException("the code carries " + bits + " bits, not " + message.length());
        }
        return new Encoder(message);
    }

    @Override
    public Decoder decoder() {
        return new MessageDecoder();
    }

    @Override
    public String identity() {
        return "ldpc base " + code.matrix.base + ", bits " + bits + ", digits " + length() + ", columns "
                + Integer.toHexString(Arrays.hashCode(code.matrix.start));
    }

    /** Returns the index of a frame's first bit in the message, or the message's length if it starts past the end. */
    private int offset(int frame) {
        return Math.min(bits, frame * frameBits);
    }

    /** Extends the check of the earlier frames by one more. The odd factor keeps equal errors in two from cancelling. */
    public static int extend(int check, Bits part) {
        CRC32 crc = new CRC32();
        crc.update(part.toBytes());
        return check * 0x9E3779B1 + (int) crc.getValue();
    }

    /** Returns the frame that holds a part of the message, given the check up to and including that part. */
    private Bits fill(int frame, Bits part, int check) {
        Bits end = frame == dimensions.frames() - 1
                ? Bits.ofNumber(Integer.toUnsignedLong(check), CHECK_BITS)
                : Bits.zeros(0);
        return Bits.join(part, Bits.zeros(frameBits - part.length() - end.length()), end);
    }

    private final class Encoder implements IntSupplier {
        private final Bits message;
        private byte[] word = {};
        private int sent;
        private int frame;
        private int check;

        Encoder(Bits message) {
            this.message = message;
        }

        @Override
        public int getAsInt() {
            if (sent == word.length) {
                encodeFrame();
            }
            return word[code.order[sent++]];
        }

        private void encodeFrame() {
            if (frame == dimensions.frames()) {
                throw new IllegalStateException("the codeword has only " + length() + " digits");
            }
            Bits part = message.slice(offset(frame), offset(frame + 1));
            check = extend(check, part);
            word = new byte[code.matrix.columns];
            radix.write(fill(frame++, part, check), word);
            code.complete(word);
            sent = 0;
        }
    }

    private final class MessageDecoder implements Decoder {
        private final FrameDecoder decoder = new FrameDecoder(code, dimensions.frames());
        private final List<Bits> parts = new ArrayList<>();
        private int check;
        private boolean failed;

        @Override
        public void accept(float[] probabilities, int from) {
            if (decoder.accept(probabilities, from)) {
                // After one frame has failed, the others are not worth the work.
                Optional<Bits> frame = failed
                        ? Optional.empty()
                        : decoder.decode(word -> radix.read(word).filter(this::isValid));
                failed = frame.isEmpty();
                append(part(frame.orElseGet(() -> radix.guess(decoder.likeliest()))));
            }
        }

        @Override
        public Optional<Bits> message() {
            return failed ? Optional.empty() : bestGuess();
        }

        @Override
        public Optional<Bits> bestGuess() {
            return parts.size() == dimensions.frames()
                    ? Optional.of(Bits.join(parts.toArray(Bits[]::new)))
                    : Optional.empty();
        }

        private boolean isValid(Bits frame) {
            Bits part = part(frame);
            return frame.equals(fill(parts.size(), part, extend(check, part)));
        }

        private Bits part(Bits frame) {
            return frame.slice(0, offset(parts.size() + 1) - offset(parts.size()));
        }

        private void append(Bits part) {
            check = extend(check, part);
            parts.add(part);
        }
    }
}
