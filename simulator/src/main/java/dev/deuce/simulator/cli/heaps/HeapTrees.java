package dev.deuce.simulator.cli.heaps;

import dev.deuce.core.game.heaps.HeapGame;
import dev.deuce.core.game.heaps.Position;
import dev.deuce.core.game.heaps.Starts;
import dev.deuce.core.game.heaps.Strategy;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The winner's strategy from each of some starts. */
record HeapTrees(List<Tree> trees, boolean leftSomeOut) implements HeapSection {
    private static final int MOST = 10;

    /** @param parameters the values by name, such as {@code S=31}; empty for a fixed start */
    record Tree(Map<String, Long> parameters, Position start, boolean blunders, List<Strategy.Step> steps) {}

    static HeapTrees of(HeapGame game, Starts starts, Stream<StartToExplain> chosen) {
        List<String> names = game.parameters(starts);
        List<StartToExplain> first = chosen.distinct().limit(MOST + 1).toList();
        List<Tree> trees = new ArrayList<>();
        for (StartToExplain explained : first.subList(0, Math.min(MOST, first.size()))) {
            List<Long> values = explained.parameters();
            Map<String, Long> parameters = new LinkedHashMap<>();
            IntStream.range(0, names.size()).forEach(i -> parameters.put(names.get(i), values.get(i)));
            Position start = game.solve(starts, values);
            Strategy strategy = explained.forBlunder() ? Strategy.ofBlunders(start) : Strategy.of(start);
            trees.add(new Tree(parameters, start, explained.forBlunder(), strategy.steps()));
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
                Position start = tree.start();
                out.println(tree.blunders() ? words.say("blunders", start) : HeapVerdict.sentence(start, words));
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

    private static String line(Strategy.Step step, HeapPhrases words) {
        Position position = step.position();
        String line = "  ".repeat(step.ply()) + words.say(step.ply() % 2 == 1 ? "first.short" : "second.short") + ": "
                + position.lastMove().orElseThrow() + " -> " + position;
        if (position.state() != Position.State.RUNNING) {
            return line + ", " + words.say(position.state() == Position.State.ENDED ? "step.ended" : "step.overshot");
        }
        if (step.continuesAt().isPresent()) {
            return line + ", " + words.say("step.above");
        }
        return position.value().orElseThrow().plies() == 0 ? line + ", " + words.say("step.stuck") : line;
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
