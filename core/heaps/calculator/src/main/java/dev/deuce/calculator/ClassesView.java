package dev.deuce.calculator;

import dev.deuce.core.game.heaps.Expr;
import dev.deuce.core.game.heaps.Range;
import dev.deuce.core.game.heaps.Starts;
import dev.deuce.core.game.heaps.Survey;
import dev.deuce.core.game.heaps.exam.ClassGrid;
import dev.deuce.core.game.heaps.exam.HeapMap;
import dev.deuce.core.game.heaps.exam.HeapOverview;
import dev.deuce.core.game.heaps.exam.HeapTask;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The table of classes, and their strip or map. For a fixed start that shows the positions around it. */
final class ClassesView {
    private static final int STRIP = 1000;
    private static final int SIDE = 100;

    private ClassesView() {}

    static Map<String, Object> of(HeapTask task) {
        List<String> names = task.parameters();
        if (names.isEmpty()) {
            return Map.of(
                    "legend", HeapOverview.LEGEND, "warnings", List.of(), "table", List.of(), "grid", around(task));
        }
        HeapOverview overview = new HeapOverview(task);
        List<Map<String, Object>> table = overview.classes().stream()
                .map(row -> Map.<String, Object>of(
                        "class",
                        row.name().replace("+", ""),
                        "label",
                        row.label(),
                        "count",
                        row.count(),
                        "text",
                        row.starts()))
                .toList();
        return Map.of(
                "legend",
                HeapOverview.LEGEND,
                "warnings",
                overview.warningsOfClasses(),
                "partial",
                overview.survey().horizon().isPresent(),
                "table",
                table,
                "grid",
                corner(overview.survey(), task, names, true));
    }

    private static Optional<Map<String, Object>> around(HeapTask task) {
        try {
            if (task.starts().heapCount() == 2) {
                HeapMap map = HeapMap.of(task);
                return Optional.of(grid(map.grid(), List.of("a", "b"), false, map.cropped()));
            }
            if (task.starts().heapCount() == 1) {
                long heap = task.game().solve(task.starts(), List.of()).heaps().get(0);
                long from = task.negative() ? heap - SIDE : Math.max(1, heap - SIDE);
                Starts near = Starts.of(Expr.S).with(Range.of("S", from, heap + SIDE));
                return Optional.of(corner(Survey.of(task.game(), near), task, List.of("a"), false));
            }
        } catch (IllegalArgumentException e) {
            // The user did not ask about these positions, so it is no mistake that the rules fail at one of them.
        }
        return Optional.empty();
    }

    /** Takes as many of the first starts as a page can show. */
    private static Map<String, Object> corner(Survey survey, HeapTask task, List<String> names, boolean selectable) {
        int length = names.size() == 1 ? STRIP : SIDE;
        List<Long> first = survey.starts().findFirst().orElseThrow().parameters();
        Predicate<Survey.Start> shown = start -> IntStream.range(0, names.size())
                .mapToLong(i -> start.parameters().get(i) - first.get(i))
                .allMatch(offset -> offset >= 0 && offset < length);
        ClassGrid grid = ClassGrid.of(survey.starts().filter(shown), task.count());
        return grid(grid, names, selectable, !survey.starts().allMatch(shown));
    }

    private static Map<String, Object> grid(ClassGrid grid, List<String> names, boolean selectable, boolean cropped) {
        Map<String, Object> view = new HashMap<>();
        view.put("rowName", names.size() == 1 ? Optional.empty() : names.get(0));
        view.put("columnName", names.get(names.size() - 1));
        view.put("rows", ScriptValues.texts(grid.rows()));
        view.put("columns", ScriptValues.texts(grid.columns()));
        view.put("classes", grid.classes());
        view.put("selectable", selectable);
        view.put("cropped", cropped);
        return view;
    }
}
