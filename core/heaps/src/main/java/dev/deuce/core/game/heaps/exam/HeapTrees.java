package dev.deuce.core.game.heaps.exam;

import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.Count;
import dev.deuce.core.game.heaps.Position;
import dev.deuce.core.game.heaps.words.Language;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The winner's strategy from each of some starts. */
public record HeapTrees(List<Tree> trees, Count count, boolean leftSomeOut) implements HeapSection {
    /** The short names of the first player and the second. */
    public static final List<Phrase> PLAYERS = List.of(Phrase.of("first", "Петя"), Phrase.of("second", "Ваня"));

    /** Introduces the blunders of a start. */
    public static final Phrase BLUNDERS = Phrase.of(
            "From %s these unlucky moves let the second player win at once:",
            "В позиции %s после таких неудачных ходов Пети Ваня выигрывает сразу:");

    private static final int MOST = 10;

    /** @param parameters the values by name, such as {@code S=31}; empty for a fixed start */
    record Tree(Map<String, Long> parameters, Position start, boolean blunders, List<Strategy.Step> steps) {}

    public static HeapTrees of(HeapTask task, Stream<StartToExplain> chosen) {
        List<String> names = task.parameters();
        List<StartToExplain> first = chosen.distinct().limit(MOST + 1).toList();
        List<Tree> trees = new ArrayList<>();
        for (StartToExplain explained : first.subList(0, Math.min(MOST, first.size()))) {
            List<Long> values = explained.parameters();
            Map<String, Long> parameters = new LinkedHashMap<>();
            IntStream.range(0, names.size()).forEach(i -> parameters.put(names.get(i), values.get(i)));
            Position start = task.game().solve(task.starts(), values);
            List<Strategy.Step> blunders =
                    explained.forBlunder() ? Strategy.ofBlunders(start).steps() : List.of();
            trees.add(
                    blunders.isEmpty()
                            ? new Tree(
                                    parameters, start, false, Strategy.of(start).steps())
                            : new Tree(parameters, start, true, blunders));
        }
        return new HeapTrees(trees, task.count(), first.size() > MOST);
    }

    /** Says which move was made to reach a position. */
    public static Phrase moveTo(Position position) {
        if (position.lastChange().isEmpty()) {
            return Phrase.of("pass", "пропуск");
        }
        return position.lastMove().orElseThrow().isOnce()
                ? Phrase.of("%s (once a game)", "%s (раз за игру)", position.lastChange())
                : Phrase.verbatim(position.lastChange());
    }

    /** Says how the move to a position ended the game, if it did. */
    public static Optional<Phrase> ending(Position position) {
        return switch (position.state()) {
            case ENDED -> Optional.of(Phrase.of("wins", "выигрывает"));
            case OVERSHOT -> Optional.of(Phrase.of("overshoots and loses", "этим ходом проигрывает"));
            case RUNNING ->
                position.value()
                        .filter(new Value(Result.LOSS, 0)::equals)
                        .map(stuck -> Phrase.of("wins, as no reply is legal", "выигрывает: у соперника нет хода"));
        };
    }

    @Override
    public void print(Consumer<String> lines, Language language) {
        for (int i = 0; i < trees.size(); i++) {
            Tree tree = trees.get(i);
            if (i > 0) {
                lines.accept("");
            }
            if (!tree.parameters().isEmpty()) {
                StringBuilder title = new StringBuilder();
                tree.parameters()
                        .forEach((name, value) ->
                                title.append(name).append('=').append(value).append(". "));
                Phrase sentence =
                        tree.blunders() ? BLUNDERS.with(tree.start()) : HeapVerdict.sentence(tree.start(), count);
                lines.accept(title + sentence.in(language));
            }
            tree.steps().forEach(step -> lines.accept(line(step, language)));
        }
        if (leftSomeOut) {
            lines.accept("");
            lines.accept(Phrase.of(
                            "Only the first %s starts are explained.",
                            "Разобраны только первые начальные позиции: %s.", MOST)
                    .in(language));
        }
    }

    @Override
    public void addTo(Map<String, @Nullable Object> json, Language language) {
        json.put("strategies", trees.stream().map(HeapTrees::fields).toList());
    }

    private static String line(Strategy.Step step, Language language) {
        Position position = step.position();
        Optional<Phrase> note = step.continuesAt().isPresent()
                ? Optional.of(Phrase.of("goes on as above", "далее как выше"))
                : ending(position);
        return "  ".repeat(step.ply()) + PLAYERS.get(1 - step.ply() % 2).in(language) + ": "
                + moveTo(position).in(language) + " -> " + position
                + note.map(text -> ", " + text.in(language)).orElse("");
    }

    private static Map<String, Object> fields(Tree tree) {
        Map<String, Object> fields = new LinkedHashMap<>(tree.parameters());
        fields.put("heaps", tree.start().heaps());
        fields.put("blunders", tree.blunders());
        fields.put("winner", HeapVerdict.winner(tree.start()));
        fields.put("steps", tree.steps().stream().map(HeapTrees::fields).toList());
        return fields;
    }

    private static Map<String, @Nullable Object> fields(Strategy.Step step) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("ply", step.ply());
        fields.put("move", step.position().lastMove().orElseThrow().toString());
        fields.put("made", moveTo(step.position()).in(Language.EN));
        fields.put("heaps", step.position().heaps());
        fields.put(
                "continuesAt",
                step.continuesAt().isPresent() ? step.continuesAt().getAsInt() : null);
        return fields;
    }
}
