package dev.deuce.codings.concatenation;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.channel.SymmetricNoise;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A stage with its outer codes, and the tables from which its players work. */
record PreparedStage(Direction a, Direction b) {
    /** All that concerns one side's moves in the stage. */
    static final class Direction {
        final Codebook book;
        final int bits;
        /** Null if the side sends nothing. */
        final @Nullable OuterCode outer;
        /** The blocks, one after the other. */
        final int[] moves;
        /** See {@link SoftDemapper}. */
        final int[] strides;

        final float[] probabilities;

        private Direction(Codebook book, int bits, SoftDemapper demapper, @Nullable OuterCode outer) {
            this.book = book;
            this.bits = bits;
            this.outer = outer;
            moves = book.blocks().stream()
                    .flatMap(List::stream)
                    .mapToInt(Integer::intValue)
                    .toArray();
            strides = demapper.strides();
            probabilities = demapper.table();
        }

        long digits() {
            return outer == null ? 0 : outer.length();
        }

        private long blocks() {
            return outer == null ? 1 : (outer.length() + book.digits() - 1) / book.digits();
        }

        private String identity() {
            return book.base() + " " + book.blocks() + " " + bits + " " + (outer == null ? "" : outer.identity());
        }
    }

    static PreparedStage of(
            Channel channel,
            SymmetricNoise noise,
            Stage stage,
            BiFunction<Integer, DigitChannel, OuterCode> outerCodes) {
        return new PreparedStage(
                direction(channel, noise, stage, Side.A, outerCodes),
                direction(channel, noise, stage, Side.B, outerCodes));
    }

    private static Direction direction(
            Channel channel,
            SymmetricNoise noise,
            Stage stage,
            Side side,
            BiFunction<Integer, DigitChannel, OuterCode> outerCodes) {
        Codebook book = stage.code().of(side);
        int bits = stage.bits().sentBy(side);
        SoftDemapper demapper =
                new SoftDemapper(book, noise, channel.moves(side).size());
        return new Direction(book, bits, demapper, bits == 0 ? null : outerCodes.apply(bits, demapper.digitChannel()));
    }

    Direction from(Side side) {
        return side == Side.A ? a : b;
    }

    long blocks() {
        return Math.max(a.blocks(), b.blocks());
    }

    long rounds() {
        return blocks() * a.book.rounds();
    }

    String identity() {
        return a.identity() + " " + b.identity();
    }
}
