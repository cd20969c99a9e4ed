package dev.deuce.codings.concatenation;

import dev.deuce.codings.trellis.ForwardBackward;
import dev.deuce.codings.trellis.Surprise;
import dev.deuce.codings.trellis.Trellis;
import dev.deuce.core.channel.NoisyLink;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** The demapper for noise with memory, under which a block also tells about its neighbours, and for blocks too long for a table. */
final class TrellisDemapper implements Demapper {
    /** The rounds that are demapped together. Only a burst across a border loses by it. */
    private static final int WINDOW = 16_384;

    private final Codebook book;
    private final NoisyLink link;
    private final Trellis trellis;

    TrellisDemapper(Codebook book, NoisyLink link) {
        this.book = book;
        this.link = link;
        trellis = Trellis.ofBlocks(book.base(), book.digits(), book.blocks());
    }

    @Override
    public DigitChannel digitChannel() {
        Surprise digit = Surprise.ofDigits(trellis, link);
        return new DigitChannel(book.base(), digit.mean(), digit.variance(), digit.bhattacharyya(), digit.tail());
    }

    @Override
    public IntConsumer listener(long digits, OuterCode.Decoder decoder) {
        return new Listener(digits, decoder);
    }

    private final class Listener implements IntConsumer {
        private final ForwardBackward receiver = new ForwardBackward(trellis, link);
        private final OuterCode.Decoder decoder;
        private long digitsLeft;
        private byte[] heard;
        private int round;

        Listener(long digits, OuterCode.Decoder decoder) {
            this.decoder = decoder;
            digitsLeft = digits;
            heard = window();
        }

        @Override
        public void accept(int output) {
            if (digitsLeft > 0) {
                heard[round++] = (byte) output;
                if (round == heard.length) {
                    demap();
                }
            }
        }

        private void demap() {
            float[] nothing = new float[trellis.digitsIn(heard.length) * book.base()];
            Arrays.fill(nothing, 1);
            float[] probabilities = new float[nothing.length];
            receiver.detect(heard, 0, nothing, probabilities, 0);
            for (int from = 0; from < probabilities.length && digitsLeft > 0; from += book.base(), digitsLeft--) {
                decoder.accept(probabilities, from);
            }
            heard = window();
            round = 0;
        }

        private byte[] window() {
            long blocks = (digitsLeft + book.digits() - 1) / book.digits();
            return new byte[(int) Math.min(blocks, 1 + WINDOW / book.rounds()) * book.rounds()];
        }
    }
}
