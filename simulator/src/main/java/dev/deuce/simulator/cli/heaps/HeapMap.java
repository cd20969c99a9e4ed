package dev.deuce.simulator.cli.heaps;

import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.Expr;
import dev.deuce.core.game.heaps.HeapGame;
import dev.deuce.core.game.heaps.Range;
import dev.deuce.core.game.heaps.Starts;
import dev.deuce.core.game.heaps.Survey;
import dev.deuce.simulator.cli.output.TextTable;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes of a rectangle of two-heap positions, each taken as a start. */
final class HeapMap implements HeapSection {
    private static final int USUAL_SIDE = 100;
    private static final int LONGEST_SIDE = 1000;

    private final NavigableMap<Long, Map<Long, Optional<Value>>> rows = new TreeMap<>();
    private final long firstColumn;
    private final long lastColumn;
    private final boolean cropped;

    /** @param window the ranges of K and S, where the user's starts are {@code K,S} */
    HeapMap(HeapGame game, List<Range> window) {
        if (!game.parameters(Starts.of(Expr.of(0), Expr.of(0))).isEmpty()) {
            throw new IllegalArgumentException("--map needs rules that do not use S or K");
        }
        Range down = side("K", window);
        Range across = side("S", window);
        Survey.of(game, Starts.of(Expr.K, Expr.S).with(down).with(across))
                .starts()
                .forEach(start -> rows.computeIfAbsent(start.parameters().get(0), a -> new HashMap<>())
                        .put(start.parameters().get(1), start.value()));
        LongSummaryStatistics columns = rows.values().stream()
                .flatMap(row -> row.keySet().stream())
                .collect(Collectors.summarizingLong(Long::longValue));
        firstColumn = columns.getMin();
        lastColumn = columns.getMax();
        cropped = (!window.contains(down) && rows.lastKey() == down.to().orElseThrow())
                || (!window.contains(across) && lastColumn == across.to().orElseThrow());
    }

    @Override
    public void print(PrintWriter out, HeapPhrases words) {
        out.println(words.say("map"));
        out.println(words.say("map.legend"));
        int margin = rows.lastKey().toString().length();
        int digits = Long.toString(lastColumn).length();
        for (int digit = 0; digit < digits; digit++) {
            StringBuilder line = new StringBuilder(" ".repeat(margin + 1));
            for (long b = firstColumn; b <= lastColumn; b++) {
                line.append(TextTable.right(Long.toString(b), digits).charAt(digit));
            }
            out.println(line);
        }
        rows.forEach((a, row) -> out.println(TextTable.right(a.toString(), margin) + " "
                + cells(row).map(HeapMap::symbol).collect(Collectors.joining()).stripTrailing()));
        if (cropped) {
            out.println(words.say("map.window"));
        }
    }

    @Override
    public void addTo(Map<String, @Nullable Object> json) {
        Map<String, Object> map = new LinkedHashMap<>();
        map.put("a", rows.keySet());
        map.put("b", LongStream.rangeClosed(firstColumn, lastColumn).toArray());
        map.put(
                "classes",
                rows.values().stream().map(row -> cells(row).toList()).toList());
        json.put("map", map);
    }

    private Stream<String> cells(Map<Long, Optional<Value>> row) {
        return LongStream.rangeClosed(firstColumn, lastColumn)
                .mapToObj(b -> row.containsKey(b) ? HeapOverview.className(row.get(b)) : "over");
    }

    private static String symbol(String className) {
        return switch (className) {
            case "over" -> " ";
            case "unknown" -> "?";
            case "draw" -> "=";
            case "W1" -> ".";
            default -> className.startsWith("W") ? "+" : className.length() == 2 ? className.substring(1) : "#";
        };
    }

    private static Range side(String name, List<Range> window) {
        Range given = window.stream()
                .filter(range -> range.parameter().equals(name))
                .findFirst()
                .orElse(new Range(name, 1, OptionalLong.empty()));
        long to = given.to().orElse(given.from() + USUAL_SIDE - 1);
        if (to - given.from() >= LONGEST_SIDE) {
            throw new IllegalArgumentException("--map shows at most " + LONGEST_SIDE + " values a side, not " + given);
        }
        return Range.of(name, given.from(), to);
    }
}
