package dev.deuce.core.game.heaps.exam;

import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.Count;
import dev.deuce.core.game.heaps.Position;
import dev.deuce.core.game.heaps.words.Language;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who wins from a fixed start, and with which first moves. */
public record HeapVerdict(HeapTask task, Position start) implements HeapSection.Main {
    static String winner(Position position) {
        return switch (position.value().orElseThrow().result()) {
            case WIN -> "first";
            case LOSS -> "second";
            case DRAW -> "draw";
        };
    }

    /** Says who wins from a start. */
    public static Phrase sentence(Position position, Count count) {
        Value value = position.value().orElseThrow();
        if (value.result() == Result.DRAW) {
            return Phrase.of(
                    "From %s neither player can force a win.",
                    "В позиции %s ни у кого нет выигрышной стратегии.", position);
        }
        Phrase winner = value.result() == Result.WIN
                ? Phrase.of("the first player", "Петя")
                : Phrase.of("the second player", "Ваня");
        Phrase detail = Phrase.of(
                "%s, plies with best play: %s",
                "%s, всего ходов при лучшей игре: %s", HeapOverview.className(position.value(), count), value.plies());
        return Phrase.of("From %s %s wins: %s.", "В позиции %s выигрывает %s: %s.", position, winner, detail);
    }

    /** Says who wins, and how. */
    public List<Phrase> sentences() {
        List<Phrase> sentences = new ArrayList<>(List.of(sentence(start, task.count())));
        Result result = start.value().orElseThrow().result();
        if (result != Result.LOSS) {
            String moves = start.movesTo(result).stream()
                    .map(Position::toString)
                    .distinct()
                    .collect(Collectors.joining(", "));
            Phrase listed = result == Result.WIN
                    ? Phrase.of("Winning first moves, to: %s", "Выигрышные первые ходы ведут в позиции: %s")
                    : Phrase.of(
                            "First moves that keep the draw, to: %s",
                            "Первые ходы, сохраняющие ничью, ведут в позиции: %s");
            sentences.add(listed.with(moves));
        }
        return sentences;
    }

    @Override
    public void print(Consumer<String> lines, Language language) {
        sentences().forEach(sentence -> lines.accept(sentence.in(language)));
    }

    @Override
    public void addTo(Map<String, @Nullable Object> json, Language language) {
        json.put("answers", List.of());
        json.put("winner", winner(start));
        json.put("class", HeapOverview.className(start.value(), task.count()));
        Value value = start.value().orElseThrow();
        json.put("plies", value.result() == Result.DRAW ? null : value.plies());
        Stream<List<Long>> winning = start.movesTo(Result.WIN).stream().map(Position::heaps);
        json.put("winningMoves", winning.distinct().toList());
        json.put("allMovesDecided", allMovesDecided());
        json.put("otherCount", otherClass().map(name -> Map.of("class", name)).orElse(Map.of()));
    }

    @Override
    public List<String> columns() {
        return List.of("move", "class", "a", "b", "c")
                .subList(0, 2 + start.heaps().size());
    }

    @Override
    public Stream<List<Object>> rows() {
        return start.moves().stream().map(next -> {
            String forMover = HeapOverview.className(next.value().map(Value::onePlyEarlier), task.count());
            return HeapAnswers.concat(List.of(next.lastMove().orElseThrow().toString(), forMover), next.heaps());
        });
    }

    @Override
    public List<Phrase> warnings() {
        List<Phrase> warnings = new ArrayList<>(task.likelyOversights());
        if (!allMovesDecided()) {
            warnings.add(Phrase.of(
                    "Other first moves may win too: the game is too large to decide them all.",
                    "Другие первые ходы тоже могут выигрывать: игра слишком велика, чтобы разобрать их все."));
        }
        otherClass()
                .ifPresent(name ->
                        warnings.add(task.byOtherCount(Phrase.of("the class is %s", "класс позиции — %s", name))));
        return warnings;
    }

    @Override
    public Stream<StartToExplain> startsToExplain() {
        return Stream.of(new StartToExplain(List.of(), false));
    }

    private Optional<String> otherClass() {
        String own = HeapOverview.className(start.value(), task.count());
        return task.otherCount()
                .map(other -> HeapOverview.className(start.value(), other))
                .filter(name -> !name.equals(own));
    }

    private boolean allMovesDecided() {
        return start.moves().stream().allMatch(next -> next.value().isPresent());
    }
}
