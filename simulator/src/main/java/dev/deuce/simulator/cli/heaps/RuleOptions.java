package dev.deuce.simulator.cli.heaps;

import dev.deuce.core.game.heaps.Count;
import dev.deuce.core.game.heaps.HeapGame;
import dev.deuce.core.game.heaps.exam.HeapTask;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that state a heap game and the questions about it. */
final class RuleOptions {
    @Option(
            names = "--start",
            required = true,
            paramLabel = "HEAPS",
            description = "One to three heaps: 1,1 or 7,S or 2,S,2*S.")
    private String start = "";

    @Option(
            names = "--range",
            paramLabel = "S=A..B",
            description = "The values of S or K (default: from 1, wherever the game is not over).")
    private List<String> ranges = new ArrayList<>();

    @Option(
            names = "--move",
            required = true,
            paramLabel = "MOVE",
            description = "A kind of move; repeatable: +1, '*3', 'x/2 if x%%2==0', 'x+k for k=1..3', '[a-3,b-3]',"
                    + " '(x+3,y)', 'once pass'.")
    private List<String> moves = new ArrayList<>();

    @Option(
            names = "--end",
            paramLabel = "CONDITION",
            description = "Whoever makes it true wins: 'sum>=65'. Whoever cannot move loses, with or without it.")
    private @Nullable String end;

    @Option(names = "--overshoot", paramLabel = "CONDITION", description = "Whoever makes it true loses: 'sum>100'.")
    private @Nullable String overshoot;

    @Option(
            names = "--no-repeat",
            paramLabel = "opponent|own",
            description = "Bar the move that this player used last.")
    private HeapGame.NoRepeat noRepeat = HeapGame.NoRepeat.NONE;

    @Option(names = "--stock", paramLabel = "N", description = "No move may raise the total above N.")
    private @Nullable Long stock;

    @Option(names = "--negative", description = "Allow negative numbers, as for a chip on a plane.")
    private boolean negative;

    @Option(
            names = "--count",
            paramLabel = "plies|own-moves",
            converter = CountName.class,
            description = "How Wn and Ln count when the loser's own move ends the game (default: own-moves).")
    private Count count = Count.OWN_MOVES;

    @Option(
            names = "--ask",
            paramLabel = "'HOW SET'",
            description =
                    "A question; repeatable: 19 (both readings), 20, 21, or HOW and a set. HOW is all, count, min, max, min2,"
                            + " 'min sum' and so on. Sets are Wn, Ln, W, L, draw, blunder and overshoot, joined by !, & and |.")
    private List<String> asks = new ArrayList<>();

    static final class CountName implements ITypeConverter<Count> {
        @Override
        public Count convert(String name) {
            return Stream.of(Count.values())
                    .filter(way -> HeapTask.nameOf(way).equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("expected plies or own-moves, not '" + name + "'"));
        }
    }

    HeapTask task() {
        return new HeapTask(start, ranges, moves, end, overshoot, noRepeat, stock, negative, count, asks, false);
    }
}
