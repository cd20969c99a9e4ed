package dev.deuce.core.game.heaps.exam;

import dev.deuce.core.game.GameTooLargeException;
import dev.deuce.core.game.heaps.Condition;
import dev.deuce.core.game.heaps.Count;
import dev.deuce.core.game.heaps.HeapGame;
import dev.deuce.core.game.heaps.Move;
import dev.deuce.core.game.heaps.Range;
import dev.deuce.core.game.heaps.Starts;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A game and the questions about it, as they were typed. The methods that read them throw what the parsers throw.
 *
 * @param quick whether to refuse a game that would take more than a moment
 */
public record HeapTask(
        String start,
        List<String> ranges,
        List<String> moves,
        @Nullable String end,
        @Nullable String overshoot,
        HeapGame.NoRepeat noRepeat,
        @Nullable Long stock,
        boolean negative,
        Count count,
        List<String> asks,
        boolean quick) {
    public HeapGame game() {
        List<Move> kinds = moves.stream().map(Move::parse).toList();
        HeapGame game =
                (end == null ? HeapGame.of(kinds) : HeapGame.of(kinds, Condition.parse(end))).withNoRepeat(noRepeat);
        game = overshoot == null ? game : game.withOvershoot(Condition.parse(overshoot));
        game = negative ? game.withNegativeHeaps() : game;
        game = quick ? game.withQuickLimits() : game;
        return stock == null ? game : game.withStock(stock);
    }

    public Starts starts() {
        Starts starts = Starts.parse(start);
        for (String range : ranges) {
            starts = starts.with(Range.parse(range));
        }
        return starts;
    }

    /** Returns K and S, as far as the game has them. */
    public List<String> parameters() {
        Starts starts = starts();
        return game().parameters(starts);
    }

    /** Returns the verdict on a fixed start, the answers to the questions, or else the overview. */
    public HeapSection.Main solve() {
        boolean fixed = parameters().isEmpty();
        List<Ask> questions =
                asks.stream().flatMap(ask -> Ask.parse(ask).stream()).toList();
        if (!fixed) {
            return questions.isEmpty() ? new HeapOverview(this) : HeapAnswers.of(this, questions);
        }
        if (!questions.isEmpty()) {
            throw Phrase.of(
                            "a question looks for values of S or K, but the start %s is fixed",
                            "вопрос ищет значения S или K, а начальная позиция %s задана числами", starts())
                    .invalid();
        }
        return new HeapVerdict(this, game().solve(starts(), List.of()));
    }

    /** Returns the same task over wider ranges, though not so wide that it takes long. */
    public HeapTask widened() {
        boolean single = parameters().size() == 1;
        List<String> wider = new ArrayList<>();
        for (String text : ranges) {
            Range range = Range.parse(text);
            long margin =
                    single ? Math.min(50_000, Math.max(1000, 3 * range.to().orElse(range.from()))) : 100;
            long from = Math.max(Math.min(1, range.from()), range.from() - margin);
            OptionalLong to =
                    range.to().isPresent() ? OptionalLong.of(range.to().getAsLong() + margin) : range.to();
            wider.add(new Range(range.parameter(), from, to).toString());
        }
        return new HeapTask(start, wider, moves, end, overshoot, noRepeat, stock, negative, count, asks, true);
    }

    /** Says why a task was refused, and what may help if it is too large. */
    public static Phrase refusal(IllegalArgumentException error) {
        return error instanceof GameTooLargeException
                ? Phrase.of(
                        "%s. Check the numbers against the task, and try smaller ones.",
                        "%s. Сверьте числа с условием; попробуйте уменьшить их.", Phrase.of(error))
                : Phrase.of(error);
    }

    /** Returns the first keys of the JSON. */
    public Map<String, @Nullable Object> settings() {
        Map<String, @Nullable Object> settings = new LinkedHashMap<>();
        settings.put("start", start);
        settings.put("moves", moves);
        settings.put("end", end);
        settings.put("overshoot", overshoot);
        settings.put(
                "noRepeat",
                noRepeat == HeapGame.NoRepeat.NONE ? null : noRepeat.name().toLowerCase(Locale.ROOT));
        settings.put("stock", stock);
        settings.put("negative", negative);
        settings.put("count", nameOf(count));
        return settings;
    }

    /** Returns a way of counting as {@code --count} spells it. */
    public static String nameOf(Count way) {
        return way == Count.PLIES ? "plies" : "own-moves";
    }

    /** Warns of defaults that a task about a chip on a plane seldom means. */
    List<Phrase> likelyOversights() {
        if (!negative && moves.stream().anyMatch(move -> move.matches("\\s*\\((?=.*[,;]).*[-−–].*\\)\\s*"))) {
            return List.of(Phrase.of(
                    "A move that would make a number negative is not played; --negative allows it.",
                    "Ход, после которого число стало бы отрицательным, запрещён; его разрешает --negative."));
        }
        return negative && ranges.size() < parameters().size()
                ? List.of(Phrase.of(
                        "S and K begin at 1; --range sets another value.",
                        "Значения S и K начинаются с 1; другое начало задаёт --range."))
                : List.of();
    }

    /** Returns the way of counting that was not chosen, if it can give other answers. */
    Optional<Count> otherCount() {
        return overshoot == null ? Optional.empty() : Optional.of(count == Count.PLIES ? Count.OWN_MOVES : Count.PLIES);
    }

    /** Warns that the other way of counting gives something else. */
    Phrase byOtherCount(Phrase result) {
        return Phrase.of(
                "Tasks count in two ways when the loser's own move ends the game. With --count %s, %s.",
                "Когда игру заканчивает ход проигравшего, ходы в задачах считают по-разному. При --count %s %s.",
                nameOf(otherCount().orElseThrow()),
                result);
    }
}
