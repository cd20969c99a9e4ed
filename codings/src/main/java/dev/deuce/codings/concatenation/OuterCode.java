package dev.deuce.codings.concatenation;

import dev.deuce.core.coding.Bits;
import java.util.Optional;
import java.util.function.IntSupplier;

/** An error-correcting code for messages of one length. It is immutable, and its digits are the same on every machine. */
public interface OuterCode {
    /** Returns the number of digits of every codeword. */
    long length();

    /** Returns the digits of a message's codeword, one for each call. */
    IntSupplier encode(Bits message);

    /** Returns a new decoder for one codeword. */
    Decoder decoder();

    /** Returns a text that differs between codes with different codewords. It enters the protocol's fingerprint. */
    String identity();

    /** Takes what is known of each digit in turn, and then gives the message. */
    interface Decoder {
        /**
         * Takes the next digit. The probability that it has the value {@code v} is {@code probabilities[from + v]}. They
         * are above 0 and sum to 1. The array is not the decoder's to change or keep.
         */
        void accept(float[] probabilities, int from);

        /** Returns the message once all digits are in, or nothing if they cannot be decoded. */
        Optional<Bits> message();

        /** Returns the likeliest message once all digits are in, for the bit error rate. By default it is {@link #message}. */
        default Optional<Bits> bestGuess() {
            return message();
        }
    }
}
