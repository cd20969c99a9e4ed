package dev.deuce.simulator.cli.heaps;

import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.HeapGame;
import dev.deuce.core.game.heaps.Position;
import dev.deuce.core.game.heaps.Starts;
import dev.deuce.core.game.heaps.Strategy;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The winner's strategy from each of some starts. */
record HeapTrees(List<Tree> trees, boolean leftSomeOut) implements HeapSection {
    private static final int MOST = 10;

    /** @param parameters such as {@code S=31}; empty for a fixed start */
    record Tree(Map<String, Long> parameters, Position start, boolean blunders, List<Strategy.Step> steps) {}

    static HeapTrees of(HeapGame game, Starts starts, Stream<Notable> chosen) {
        List<String> names = game.parameters(starts);
        List<Notable> first = chosen.distinct().limit(MOST + 1).toList();
        List<Tree> trees = new ArrayList<>();
        for (Notable notable : first.subList(0, Math.min(MOST, first.size()))) {
            List<Long> values = notable.parameters();
            Map<String, Long> parameters = new LinkedHashMap<>();
            IntStream.range(0, names.size()).forEach(i -> parameters.put(names.get(i), values.get(i)));
            Position start = game.solve(starts, values);
            trees.add(new Tree(
                    parameters,
                    start,
                    notable.forBlunder(),
                    notable.forBlunder() ? blunders(start) : Strategy.of(start).steps()));
        }
        return new HeapTrees(trees, first.size() > MOST);
    }

    @Override
    public void print(PrintWriter out, HeapPhrases words) {
        String gap = "";
        for (Tree tree : trees) {
            out.print(gap);
            gap = System.lineSeparator();
            if (!tree.parameters().isEmpty()) {
                tree.parameters().forEach((name, value) -> out.print(name + "=" + value + ". "));
                out.println(
                        tree.blunders()
                                ? words.say("blunders", tree.start())
                                : HeapVerdict.sentence(tree.start(), words));
            }
            tree.steps().forEach(step -> out.println(line(step, words)));
        }
        if (leftSomeOut) {
            out.println(gap + words.say("explained", MOST));
        }
    }

    @Override
    public void addTo(Map<String, @Nullable Object> json) {
        json.put("strategies", trees.stream().map(HeapTrees::fields).toList());
    }

    /** Each unlucky first move, and the reply that wins at once. */
    private static List<Strategy.Step> blunders(Position start) {
        return start.moves().stream()
                .filter(next -> next.value().equals(Optional.of(new Value(Result.WIN, 1))))
                .flatMap(next -> Stream.of(
                        new Strategy.Step(1, next, OptionalInt.empty()),
                        new Strategy.Step(2, next.bestMoves().get(0), OptionalInt.empty())))
                .toList();
    }

    private static String line(Strategy.Step step, HeapPhrases words) {
        Position position = step.position();
        Optional<String> remark = switch (position.state()) {
            case ENDED -> Optional.of("step.ended");
            case OVERSHOT -> Optional.of("step.overshot");
            case RUNNING ->
                step.continuesAt().isPresent()
                        ? Optional.of("step.above")
                        : Optional.of("step.stuck")
                                .filter(key -> position.value().orElseThrow().plies() == 0);
        };
        return "  ".repeat(step.ply()) + words.say(step.ply() % 2 == 1 ? "first.short" : "second.short") + ": "
                + position.lastMove().orElseThrow() + " -> " + position
                + remark.map(key -> ", " + words.say(key)).orElse("");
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
        fields.put("heaps", step.position().heaps());
        fields.put(
                "continuesAt",
                step.continuesAt().isPresent() ? step.continuesAt().getAsInt() : null);
        return fields;
    }
}
