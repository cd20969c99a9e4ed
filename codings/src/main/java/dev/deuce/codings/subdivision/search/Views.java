package dev.deuce.codings.subdivision.search;

import dev.deuce.core.channel.Side;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What one side knows: the cells of a node, divided into the sets that the side cannot tell apart by what it has played and
 * heard. Each set is a rectangle. They are in ascending order, so that equal knowledge is equal.
 */
final class Views {
    private final long[] rectangles;

    Views(long... rectangles) {
        this.rectangles = rectangles;
    }

    /**
     * What a side knows after a step.
     *
     * @param unsure the cells in which it could not foresee what it would hear
     */
    record Refined(Views views, long unsure) {}

    Refined after(Table table, Side side, Labelling own, Labelling peer) {
        long[] parts = new long[Grid.MAX_ATOMS * Grid.MAX_ATOMS];
        int count = 0;
        long unsure = 0;
        for (int move = 0; move < own.choices(); move++) {
            for (int alike : table.soundingAlike(side, move)) {
                long heard = 0;
                for (int rest = alike; rest != 0; rest &= rest - 1) {
                    heard |= peer.cellsWith(Integer.numberOfTrailingZeros(rest));
                }
                for (long rectangle : rectangles) {
                    long played = rectangle & own.cellsWith(move);
                    if ((played & heard) != 0) {
                        parts[count++] = played & heard;
                        unsure |= (played & ~heard) == 0 ? 0 : played;
                    }
                }
            }
        }
        long[] sorted = Arrays.copyOf(parts, count);
        Arrays.sort(sorted);
        return new Refined(new Views(sorted), unsure);
    }

    /** Returns some cells together with all that this side cannot tell from one of them. */
    long around(long cells) {
        long found = cells;
        for (long rectangle : rectangles) {
            found |= (rectangle & cells) == 0 ? 0 : rectangle;
        }
        return found;
    }

    Views within(long cells) {
        long[] kept = new long[rectangles.length];
        int count = 0;
        for (long rectangle : rectangles) {
            if ((rectangle & cells) != 0) {
                kept[count++] = rectangle;
            }
        }
        return new Views(Arrays.copyOf(kept, count));
    }

    boolean isSingle() {
        return rectangles.length == 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Views that && Arrays.equals(rectangles, that.rectangles);
    }

    @Override
    public int hashCode() {
        long hash = 0;
        for (long rectangle : rectangles) {
            hash = (hash + rectangle) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> Integer.SIZE);
    }
}
