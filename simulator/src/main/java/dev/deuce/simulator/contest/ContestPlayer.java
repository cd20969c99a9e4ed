package dev.deuce.simulator.contest;

import static dev.deuce.simulator.io.document.Spelling.quote;

import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Player;
import dev.deuce.core.coding.Protocol;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.List;

/**
 * One side of the contest's line protocol.
 *
 * <p>It reads {@code Algosia} (side A) or {@code Bajtek} (side B), the length {@code n} and the number of cases
 * {@code t}. In each case it reads its string, then writes a move and reads the peer's until the exchange is over, and
 * answers with {@code "! "} and the peer's string. A side with one move reads its string but sends none of it.
 *
 * <p>Line ends of any kind, a byte order mark, extra spaces and blank lines make no difference.
 */
public final class ContestPlayer {
    /** The longest string of a case. The contest itself stops at 5000. */
    public static final int MAX_BITS = 10_000_000;

    /** The most cases of a test. The contest itself stops at 5. */
    public static final int MAX_CASES = 1_000_000;

    /** Supplies the protocol once the header has told the lengths. */
    @FunctionalInterface
    public interface Protocols {
        /** Returns the protocol in which A and B send so many bits. */
        Protocol prepare(int bitsA, int bitsB);
    }

    private final Moves movesA;
    private final Moves movesB;
    private final Protocols protocols;

    /**
     * Makes a player for a channel with the given names of moves.
     *
     * @throws IllegalArgumentException if a name spans lines, or two of one side differ only in their spaces
     */
    public ContestPlayer(List<String> movesA, List<String> movesB, Protocols protocols) {
        this.movesA = new Moves(movesA);
        this.movesB = new Moves(movesB);
        this.protocols = protocols;
    }

    /**
     * Plays one whole test, flushing after every line. It closes neither stream.
     *
     * @throws IOException with the case, the round and the cause, if a stream fails or ends, the input breaks the
     *     protocol, or the peer makes an impossible move
     * @throws IllegalArgumentException if there is no protocol for the lengths
     */
    public void play(Reader in, Writer out) throws IOException {
        Tokens tokens = new Tokens(in);
        Side side = side(tokens);
        int length = tokens.number("the length n", MAX_BITS);
        int cases = tokens.number("the number of cases t", MAX_CASES);
        Protocol protocol = protocols.prepare(movesA.silent() ? 0 : length, movesB.silent() ? 0 : length);
        Moves own = side == Side.A ? movesA : movesB;
        Moves peer = side == Side.A ? movesB : movesA;
        for (int number = 1; number <= cases; number++) {
            long round = 0;
            try {
                Bits message = tokens.bits("the bit string", length);
                Player player = protocol.player(side, own.silent() ? Bits.zeros(0) : message);
                while (!player.done()) {
                    round++;
                    writeLine(out, own.name(player.move()));
                    player.observe(peer.read(tokens));
                }
                writeLine(out, "! " + player.received());
            } catch (IOException | IllegalArgumentException e) {
                String where = "case " + number + (round == 0 ? "" : ", round " + round);
                throw new IOException(where + ": " + e.getMessage(), e);
            }
        }
    }

    private static Side side(Tokens tokens) throws IOException {
        String name = tokens.next("the name Algosia or Bajtek", Tokens.LONGEST_WORD, false);
        return switch (name) {
            case "Algosia" -> Side.A;
            case "Bajtek" -> Side.B;
            default -> throw new IOException("the input starts with Algosia or Bajtek, not " + quote(name));
        };
    }

    private static void writeLine(Writer out, String line) throws IOException {
        out.write(line + "\n");
        out.flush();
    }

    /** One side's moves as they stand in the text. */
    private static final class Moves {
        private final List<String> names;
        private final List<String> tidyNames;
        private final boolean innerSpaces;
        private final int longest;

        Moves(List<String> names) {
            this.names = List.copyOf(names);
            tidyNames = names.stream().map(Tokens::tidy).toList();
            for (int move = 0; move < names.size(); move++) {
                String name = names.get(move);
                String tidy = tidyNames.get(move);
                if (name.contains("\n") || name.contains("\r") || tidy.isEmpty() || tidyNames.indexOf(tidy) != move) {
                    throw new IllegalArgumentException("the move " + quote(name)
                            + " must fit one line and differ from the others in more than spaces");
                }
            }
            innerSpaces = tidyNames.stream().anyMatch(name -> name.contains(" "));
            longest = names.stream().mapToInt(String::length).reduce(Tokens.LONGEST_WORD, Math::max);
        }

        boolean silent() {
            return names.size() == 1;
        }

        String name(int move) {
            return names.get(move);
        }

        int read(Tokens tokens) throws IOException {
            String what = "the peer's move";
            String name = tokens.next(what, longest, innerSpaces);
            int move = tidyNames.indexOf(name);
            if (move < 0) {
                throw new IOException(what + " is one of " + String.join(", ", names) + ", not " + quote(name));
            }
            return move;
        }
    }
}
