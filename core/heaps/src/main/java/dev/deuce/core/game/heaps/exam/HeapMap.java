package dev.deuce.core.game.heaps.exam;

import dev.deuce.core.game.heaps.Expr;
import dev.deuce.core.game.heaps.Range;
import dev.deuce.core.game.heaps.Starts;
import dev.deuce.core.game.heaps.Survey;
import dev.deuce.core.game.heaps.words.Language;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The classes of a rectangle of two-heap positions, each taken as a start.
 *
 * @param cropped whether the game goes on past a side that the user did not choose
 */
public record HeapMap(ClassGrid grid, boolean cropped) implements HeapSection {
    private static final int USUAL_SIDE = 100;
    private static final int LONGEST_SIDE = 1000;

    public static HeapMap of(HeapTask task) {
        checkFits(task);
        List<Range> window = task.starts().toString().equals("K,S")
                ? task.ranges().stream().map(Range::parse).toList()
                : List.of();
        long least = task.negative() ? -USUAL_SIDE / 2 : 1;
        Range down = side("K", window, least);
        Range across = side("S", window, least);
        ClassGrid grid = ClassGrid.of(
                Survey.of(task.game(), Starts.of(Expr.K, Expr.S).with(down).with(across))
                        .starts(),
                task.count());
        return new HeapMap(
                grid,
                (!window.contains(down) && grid.rows().contains(down.to().orElseThrow()))
                        || (!window.contains(across)
                                && grid.columns().contains(across.to().orElseThrow())));
    }

    /** Refuses a task that has no map, without solving it. */
    public static void checkFits(HeapTask task) {
        if (task.starts().heapCount() != 2) {
            throw Phrase.of(
                            "--map needs two heaps, but the start has %s",
                            "для --map нужны две кучи, а в начальной позиции их %s",
                            task.starts().heapCount())
                    .invalid();
        }
        if (!task.game().parameters(Starts.of(Expr.of(0), Expr.of(0))).isEmpty()) {
            throw Phrase.of("--map needs rules that do not use S or K", "для --map нужны правила без S и K")
                    .invalid();
        }
    }

    @Override
    public void print(Consumer<String> lines, Language language) {
        lines.accept(Phrase.of(
                        "Rows are the first heap and columns the second, read downwards. For the player to move:",
                        "Строки — первая куча, столбцы — вторая (числа читаются сверху вниз). Для того, кто ходит:")
                .in(language));
        lines.accept(Phrase.of(
                        ". wins at once   + wins later   1-9 loses (Ln)   # loses later   = draw   ? unknown   blank: the game is over",
                        ". выигрыш сразу   + выигрыш позже   1-9 проигрыш (Ln)   # проигрыш позже   = ничья   ? неизвестно   пусто: игра окончена")
                .in(language));
        int margin = width(grid.rows());
        int digits = width(grid.columns());
        for (int digit = 0; digit < digits; digit++) {
            StringBuilder line = new StringBuilder(" ".repeat(margin + 1));
            for (long b : grid.columns()) {
                line.append(right(b, digits).charAt(digit));
            }
            lines.accept(line.toString());
        }
        for (int row = 0; row < grid.rows().size(); row++) {
            String cells = grid.classes().get(row).stream().map(HeapMap::symbol).collect(Collectors.joining());
            lines.accept(right(grid.rows().get(row), margin) + " " + cells.stripTrailing());
        }
        if (cropped) {
            lines.accept(Phrase.of(
                            "The game goes on past this window; --start K,S with --range shows another.",
                            "За этим окном игра продолжается; другое окно покажет --start K,S с --range.")
                    .in(language));
        }
    }

    @Override
    public void addTo(Map<String, @Nullable Object> json, Language language) {
        Map<String, Object> map = new LinkedHashMap<>();
        map.put("a", grid.rows());
        map.put("b", grid.columns());
        map.put("classes", grid.classes());
        json.put("map", map);
    }

    private static int width(List<Long> numbers) {
        return numbers.stream()
                .mapToInt(number -> number.toString().length())
                .max()
                .orElseThrow();
    }

    private static String right(long number, int width) {
        return " ".repeat(width - Long.toString(number).length()) + number;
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

    private static Range side(String name, List<Range> window, long least) {
        Range given = window.stream()
                .filter(range -> range.parameter().equals(name))
                .findFirst()
                .orElse(new Range(name, least, OptionalLong.empty()));
        long to = given.to().orElse(given.from() + USUAL_SIDE - 1);
        if (to - given.from() >= LONGEST_SIDE) {
            throw Phrase.of(
                            "--map shows at most %s values a side, not %s",
                            "--map показывает не больше %s значений по стороне, а задано %s", LONGEST_SIDE, given)
                    .invalid();
        }
        return Range.of(name, given.from(), to);
    }
}
