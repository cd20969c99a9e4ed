package dev.deuce.simulator.cli.heaps;

import dev.deuce.core.game.heaps.Condition;
import dev.deuce.core.game.heaps.HeapGame;
import dev.deuce.core.game.heaps.Move;
import dev.deuce.core.game.heaps.Range;
import dev.deuce.core.game.heaps.Starts;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that state a heap game. */
final class HeapRules {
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
            description =
                    "A kind of move; repeatable: +1, '*3', 'x/2 if x%%2==0', 'x+k for k=1..3', '[a-3,b-3]', 'once pass'.")
    private List<String> moves = new ArrayList<>();

    @Option(
            names = "--end",
            required = true,
            paramLabel = "CONDITION",
            description = "Whoever makes it true wins: 'sum>=65'.")
    private String end = "";

    @Option(names = "--overshoot", paramLabel = "CONDITION", description = "Whoever makes it true loses: 'sum>100'.")
    private @Nullable String overshoot;

    @Option(
            names = "--no-repeat",
            paramLabel = "opponent|own",
            description = "Bar the move that this player used last.")
    private HeapGame.NoRepeat noRepeat = HeapGame.NoRepeat.NONE;

    @Option(names = "--stock", paramLabel = "N", description = "No move may raise the total above N.")
    private @Nullable Long stock;

    HeapGame game() {
        HeapGame game = HeapGame.of(moves.stream().map(Move::parse).toList(), Condition.parse(end))
                .withNoRepeat(noRepeat);
        game = overshoot == null ? game : game.withOvershoot(Condition.parse(overshoot));
        return stock == null ? game : game.withStock(stock);
    }

    Starts starts() {
        Starts starts = Starts.parse(start);
        for (Range range : ranges()) {
            starts = starts.with(range);
        }
        return starts;
    }

    List<Range> ranges() {
        return ranges.stream().map(Range::parse).toList();
    }

    boolean hasOvershoot() {
        return overshoot != null;
    }

    Map<String, @Nullable Object> settings() {
        Map<String, @Nullable Object> settings = new LinkedHashMap<>();
        settings.put("start", start);
        settings.put("moves", moves);
        settings.put("end", end);
        settings.put("overshoot", overshoot);
        settings.put(
                "noRepeat",
                noRepeat == HeapGame.NoRepeat.NONE ? null : noRepeat.name().toLowerCase(Locale.ROOT));
        settings.put("stock", stock);
        return settings;
    }
}
