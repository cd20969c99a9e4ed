package dev.deuce.simulator.cli.exchange;

import static dev.deuce.simulator.cli.output.TextTable.decimal;
import static dev.deuce.simulator.cli.output.TextTable.left;
import static dev.deuce.simulator.cli.output.TextTable.right;
import static dev.deuce.simulator.cli.output.TextTable.widest;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.Side;
import dev.deuce.core.coding.Bits;
import dev.deuce.core.coding.Walk;
import dev.deuce.simulator.cli.exchange.ExchangeSetup.Round;
import dev.deuce.simulator.match.Outcome;
import dev.deuce.simulator.plugin.guard.CodingException;
import java.io.PrintWriter;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** An exchange as people read it. The trace follows the protocol's walk, where it has one, to show why each move is made. */
final class ExchangeTable {
    private static final int LONGEST_SHOWN = 80;
    private static final int NUMBER_WIDTH = 11;
    private static final String LEGEND = """
            Each side's message is one of many candidates, and both sides know which are left. Each round
            they are split among the side's moves, and the side plays the move whose part holds its message.
              split      the share of the candidates behind each move; a move with 100% tells nothing
              state      the score after the round, which decides the splits that are safe in the next
              bits left  log2 of the candidates left: playing a 25% part sends 2 bits, and at 0 one remains
            """;

    private final PrintWriter out;
    private final ExchangeSetup setup;
    private final int moveWidth;
    private final int stateWidth;
    private final int splitWidth;
    private final int lastWidth;
    private @Nullable Walk walk;

    ExchangeTable(PrintWriter out, ExchangeSetup setup) {
        this.out = out;
        this.setup = setup;
        Channel channel = setup.channel();
        moveWidth = Math.max(widest(channel.moves(Side.A)), widest(channel.moves(Side.B)));
        stateWidth = Math.max("state".length(), widest(channel.states()));
        int moves = Math.max(channel.moves(Side.A).size(), channel.moves(Side.B).size());
        splitWidth = Math.max("A's split".length(), moves * (moveWidth + " 33%  ".length()));
        int signalWidth = Math.max(widest(channel.signals(Side.A)), widest(channel.signals(Side.B)));
        lastWidth = channel.hidesMoves() ? Math.max("A heard".length(), signalWidth) : NUMBER_WIDTH;
        out.println(setup.coding() + " on " + channel.name() + ", " + setup.lengths() + " bits, "
                + setup.trial().whitening()
                + (setup.noisy() ? ", noise " + setup.noise() : ""));
        setup.protocol().notes().forEach(note -> out.println("Note: " + note));
        if (setup.trace()) {
            startTrace();
        }
    }

    private void startTrace() {
        out.println();
        if (setup.channel().hidesMoves()) {
            out.println("The channel hides moves: a side knows only its own move and what it heard.");
            out.println();
            line("round", "", "", "A", "B", "state", "A heard", "B heard");
            return;
        }
        walk = setup.protocol().walk().orElse(null);
        if (walk == null) {
            line("round", "", "", "A", "B", "state", "", "");
            return;
        }
        LEGEND.lines().forEach(out::println);
        if (setup.trial().whitening().key().isPresent()) {
            out.println("The messages are whitened first; --no-whitening lets you follow your own bits.");
        }
        out.println();
        line("round", "A's split", "B's split", "A", "B", "state", "A bits left", "B bits left");
        line("0", "", "", "", "", setup.state(setup.channel().start()), bitsLeft(walk, Side.A), bitsLeft(walk, Side.B));
    }

    void round(Round round) {
        String splitA = "";
        String splitB = "";
        // The last two columns: what a side heard, or else the bits that the walk leaves it.
        String lastA = setup.channel().hidesMoves() ? setup.signal(Side.A, round.heardByA()) : "";
        String lastB = setup.channel().hidesMoves() ? setup.signal(Side.B, round.heardByB()) : "";
        Walk current = walk;
        if (current != null) {
            try {
                splitA = split(current, Side.A);
                splitB = split(current, Side.B);
                current.advance(round.moveA(), round.moveB());
                lastA = bitsLeft(current, Side.A);
                lastB = bitsLeft(current, Side.B);
            } catch (RuntimeException e) {
                // A trace is most needed when the coding is faulty, so it goes on without the walk.
                String why = e instanceof CodingException failure ? failure.reason() : e.toString();
                out.println("The coding's walk cannot follow round " + round.number() + ": " + why);
                walk = null;
            }
        }
        line(
                Long.toString(round.number()),
                splitA,
                splitB,
                setup.move(Side.A, round.moveA()),
                setup.move(Side.B, round.moveB()),
                setup.state(round.next()),
                lastA,
                lastB);
        showMishearing(round);
    }

    private void showMishearing(Round round) {
        for (Side side : Side.values()) {
            if (setup.misheard(round, side)) {
                out.println("        noise: " + side + " heard " + setup.signal(side, round.heardBy(side))
                        + " instead of " + setup.move(side.peer(), round.played(side.peer())));
            }
        }
        if (walk != null && (setup.misheard(round, Side.A) || setup.misheard(round, Side.B))) {
            walk = null;
            out.println(
                    "The sides no longer agree on the candidates. From here on: the true moves and the true state.");
            line("round", "", "", "A", "B", "state", "", "");
        }
    }

    void finish(Outcome outcome) {
        if (setup.trace()) {
            out.println();
        }
        if (outcome instanceof Outcome.Delivered delivered) {
            out.println("Delivered in " + outcome.rounds() + (outcome.rounds() == 1 ? " round." : " rounds."));
            out.println("A received " + shown(delivered.receivedByA()));
            out.println("B received " + shown(delivered.receivedByB()));
        } else if (outcome instanceof Outcome.Failed failed) {
            out.println("Failed, " + failed.failure());
        }
    }

    private void line(
            String round, String splitA, String splitB, String a, String b, String state, String lastA, String lastB) {
        String splits = walk == null && splitA.isEmpty()
                ? ""
                : left(splitA, splitWidth) + "  " + left(splitB, splitWidth) + "  ";
        out.println((right(round, 6) + "  " + splits + left(a, moveWidth) + " " + left(b, moveWidth) + "  "
                        + left(state, stateWidth) + "  " + right(lastA, lastWidth) + "  "
                        + right(lastB, lastWidth))
                .stripTrailing());
    }

    private String split(Walk current, Side side) {
        StringJoiner parts = new StringJoiner("  ");
        for (int move = 0; move < setup.channel().moves(side).size(); move++) {
            double share = current.share(side, move);
            if (share > 0) {
                parts.add(setup.move(side, move) + " " + (share < 0.005 ? "<1" : Long.toString(Math.round(100 * share)))
                        + "%");
            }
        }
        return parts.toString();
    }

    private static String bitsLeft(Walk current, Side side) {
        return decimal(current.bitsLeft(side), 2);
    }

    private static String shown(Bits bits) {
        return bits.length() == 0 || bits.length() > LONGEST_SHOWN ? bits.length() + " bits" : bits.toString();
    }
}
