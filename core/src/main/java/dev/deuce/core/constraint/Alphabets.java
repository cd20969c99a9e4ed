package dev.deuce.core.constraint;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Which characters can be symbols, so that a file of sequences stays readable. */
final class Alphabets {
    // They open a record of FASTA and of FASTQ.
    private static final String RESERVED = ">@";

    /** Stands, in order, for the moves of a channel whose names are no symbols. */
    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";

    private Alphabets() {}

    static void check(String alphabet) {
        if (alphabet.isEmpty() || alphabet.length() > Channel.MAX_MOVES) {
            throw new IllegalArgumentException(
                    "the alphabet has " + alphabet.length() + " symbols; it may have from 1 to " + Channel.MAX_MOVES);
        }
        for (int i = 0; i < alphabet.length(); i++) {
            char symbol = alphabet.charAt(i);
            if (!canBeSymbol(symbol)) {
                throw new IllegalArgumentException(describe(alphabet.codePointAt(i))
                        + " cannot be a symbol: use a visible character up to U+FFFF other than > and @");
            }
            if (alphabet.indexOf(symbol) < i) {
                throw new IllegalArgumentException("the alphabet has " + describe(symbol) + " twice");
            }
        }
    }

    /** Returns one symbol for each move of A: its name if all names can be symbols, and otherwise a digit or letter. */
    static String ofMoves(Channel channel) {
        if (channel.moves(Side.B).size() > 1) {
            throw new IllegalArgumentException("both sides move on '" + channel.name() + "', but a sequence needs a"
                    + " constraint or a channel on which only A moves, such as dna:run=3 or rll:d=2,k=7");
        }
        List<String> moves = channel.moves(Side.A);
        return moves.stream().allMatch(move -> move.length() == 1 && canBeSymbol(move.charAt(0)))
                ? String.join("", moves)
                : DIGITS.substring(0, moves.size());
    }

    static String sorted(String alphabet) {
        return alphabet.chars().sorted().mapToObj(Character::toString).collect(Collectors.joining());
    }

    static String describe(int character) {
        return isVisible(character)
                ? "'" + Character.toString(character) + "'"
                : String.format(Locale.ROOT, "U+%04X", character);
    }

    private static boolean canBeSymbol(char character) {
        return isVisible(character) && RESERVED.indexOf(character) < 0;
    }

    private static boolean isVisible(int character) {
        int type = Character.getType(character);
        return !Character.isSpaceChar(character)
                && type != Character.CONTROL
                && type != Character.FORMAT
                && type != Character.SURROGATE;
    }
}
