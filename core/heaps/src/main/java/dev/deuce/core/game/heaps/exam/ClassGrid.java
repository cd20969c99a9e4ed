package dev.deuce.core.game.heaps.exam;

import dev.deuce.core.game.heaps.Count;
import dev.deuce.core.game.heaps.Survey;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The classes of a rectangle of starts: a row for each K and a column for each S, or one row for one parameter.
 *
 * @param rows none if there is one parameter
 * @param classes by row and column; {@code over} where the game is
 */
public record ClassGrid(List<Long> rows, List<Long> columns, List<List<String>> classes) {
    /** Takes some starts, at least one. Rows without any are left out. */
    public static ClassGrid of(Stream<Survey.Start> starts, Count count) {
        NavigableMap<Long, Map<Long, String>> byRow = new TreeMap<>();
        List<Survey.Start> all = starts.toList();
        int last = all.get(0).parameters().size() - 1;
        long from = Long.MAX_VALUE;
        long to = Long.MIN_VALUE;
        for (Survey.Start start : all) {
            long column = start.parameters().get(last);
            from = Math.min(from, column);
            to = Math.max(to, column);
            byRow.computeIfAbsent(last == 0 ? 0 : start.parameters().get(0), row -> new HashMap<>())
                    .put(column, HeapOverview.className(start.value(), count));
        }
        List<Long> columns = LongStream.rangeClosed(from, to).boxed().toList();
        return new ClassGrid(
                last == 0 ? List.of() : List.copyOf(byRow.keySet()),
                columns,
                byRow.values().stream()
                        .map(row -> columns.stream()
                                .map(column -> row.getOrDefault(column, "over"))
                                .toList())
                        .toList());
    }
}
