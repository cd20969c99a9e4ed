package dev.deuce.codings.concatenation;

import dev.deuce.core.channel.NoisyLink;
import java.util.function.IntConsumer;

/** Turns what is heard of a codebook's blocks into the probabilities of their digits. It is immutable. */
interface Demapper {
    static Demapper of(Codebook book, NoisyLink link) {
        return TableDemapper.suits(book, link) ? new TableDemapper(book, link) : new TrellisDemapper(book, link);
    }

    DigitChannel digitChannel();

    /** Returns what takes the rounds of the blocks that hold so many digits, and ignores later ones. */
    IntConsumer listener(long digits, OuterCode.Decoder decoder);
}
