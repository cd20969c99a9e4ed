package dev.deuce.codings.concatenation;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.NoiseModel;
import dev.deuce.core.channel.NoisyLink;
import dev.deuce.core.channel.Side;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A stage with its outer codes, and the tables from which its players work. */
record PreparedStage(Direction a, Direction b) {
    /** All that concerns one side's moves in the stage. */
    static final class Direction {
        final Codebook book;
        final int bits;
        /** Null if the side sends nothing. */
        final @Nullable OuterCode outer;

        /** Null if the side sends nothing. */
        final @Nullable Demapper demapper;

        private Direction(
                Codebook book, int bits, NoisyLink link, BiFunction<Integer, DigitChannel, OuterCode> outerCodes) {
            this.book = book;
            this.bits = bits;

            demapper = bits == 0 ? null : Demapper.of(book, link);
            outer = demapper == null ? null : outerCodes.apply(bits, demapper.digitChannel());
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
            Channel channel, NoiseModel noise, Stage stage, BiFunction<Integer, DigitChannel, OuterCode> outerCodes) {
        Function<Side, Direction> direction = side -> new Direction(
                stage.code().of(side),
                stage.bits().sentBy(side),
                noise.link(side, channel.moves(side).size()),
                outerCodes);
        return new PreparedStage(direction.apply(Side.A), direction.apply(Side.B));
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
