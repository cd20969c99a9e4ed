package dev.deuce.codings.store.recovery;

import dev.deuce.codings.store.cluster.EditDistance;
import dev.deuce.codings.store.cluster.ReadAlphabet;
import java.util.Arrays;

/** Finds the flanks in a read, even with errors, and keeps what lies between them. It is immutable. */
public final class FlankCutter {
    /** A flank counts if a match so good has less than about 2 to the minus this of being chance. */
    private static final int BITS_OF_A_FLANK = 12;

    /** A read is cut if its flanks together have so many. */
    private static final int BITS_OF_A_CUT = 16;

    /** What it costs that a flank may stand anywhere, and not only at the read's end. */
    private static final int BITS_OF_A_PLACE = 8;

    private final ReadAlphabet alphabet;
    private final String left;
    private final String right;
    private final Margins spacers;
    private final Flank opening;
    // Backwards, the right flank opens the read.
    private final Flank closing;

    /** So many symbols from a read's end belong to a flank or lie outside it. */
    private record Found(int symbols, double bits) {
        static final Found NOTHING = new Found(0, 0);

        Found or(Found other) {
            return other.bits > bits ? other : this;
        }
    }

    public FlankCutter(ReadAlphabet alphabet, String left, String right, Margins spacers) {
        this.alphabet = alphabet;
        this.left = left;
        this.right = right;
        this.spacers = spacers;
        opening = new Flank(alphabet.numbersOf(left), alphabet.size());
        closing = new Flank(backwards(alphabet.numbersOf(right)), alphabet.size());
    }

    Margins spacers() {
        return spacers;
    }

    /** Returns the block with its spacers, if one flank or both are there, and otherwise the read. */
    public String between(String read) {
        if (isWhole(read)) {
            return read.substring(left.length(), read.length() - right.length());
        }
        byte[] numbers = alphabet.numbersOf(read);
        String turned = alphabet.spell(alphabet.oriented(numbers, alphabet.orientations() - 1));
        if (isWhole(turned)) {
            return between(turned);
        }
        byte[] best = numbers;
        double bestBits = BITS_OF_A_CUT - 1;
        for (int orientation = 0; orientation < alphabet.orientations(); orientation++) {
            byte[] oriented = alphabet.oriented(numbers, orientation);
            Found before = opening.findIn(oriented);
            Found after = closing.findIn(backwards(oriented));
            if (before.symbols + after.symbols >= oriented.length) {
                before = before.bits >= after.bits ? before : Found.NOTHING;
                after = before.bits > 0 ? Found.NOTHING : after;
            }
            if (before.bits + after.bits > bestBits) {
                bestBits = before.bits + after.bits;
                best = Arrays.copyOfRange(oriented, before.symbols, oriented.length - after.symbols);
            }
        }
        return best.length == numbers.length ? read : alphabet.spell(best);
    }

    /** Flanks that are too short to tell from chance are found only in such a read. */
    private boolean isWhole(String read) {
        return read.length() >= left.length() + right.length() && read.startsWith(left) && read.endsWith(right);
    }

    private static byte[] backwards(byte[] symbols) {
        byte[] reversed = new byte[symbols.length];
        for (int i = 0; i < symbols.length; i++) {
            reversed[i] = symbols[symbols.length - 1 - i];
        }
        return reversed;
    }

    /** A flank that opens a read. */
    private static final class Flank {
        private final byte[] symbols;
        private final EditDistance pattern;
        private final double bitsPerSymbol;
        private final double symbolsPerEdit;

        Flank(byte[] symbols, int alphabetSize) {
            this.symbols = symbols;
            pattern = new EditDistance(symbols, alphabetSize);
            bitsPerSymbol = Math.min(2, StrictMath.log(alphabetSize) / StrictMath.log(2));
            // Unrelated texts differ by an edit in about so many symbols, so at that distance a match tells nothing.
            symbolsPerEdit = 4 / bitsPerSymbol;
        }

        Found findIn(byte[] read) {
            Found found = found(pattern.atStartOf(read), 0)
                    .or(found(pattern.within(read), BITS_OF_A_PLACE))
                    .or(partly(read));
            return found.bits >= BITS_OF_A_FLANK ? found : Found.NOTHING;
        }

        private Found found(EditDistance.Match match, int cost) {
            return new Found(match.end(), bitsPerSymbol * (symbols.length - symbolsPerEdit * match.distance()) - cost);
        }

        /** A read may begin inside the flank. */
        private Found partly(byte[] read) {
            for (int part = Math.min(symbols.length, read.length); part > 0; part--) {
                if (Arrays.equals(symbols, symbols.length - part, symbols.length, read, 0, part)) {
                    return new Found(part, bitsPerSymbol * part);
                }
            }
            return Found.NOTHING;
        }
    }
}
