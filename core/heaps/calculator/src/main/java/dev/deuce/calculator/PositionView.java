package dev.deuce.calculator;

import dev.deuce.core.game.Result;
import dev.deuce.core.game.Value;
import dev.deuce.core.game.heaps.Count;
import dev.deuce.core.game.heaps.Position;
import dev.deuce.core.game.heaps.exam.HeapOverview;
import dev.deuce.core.game.heaps.exam.HeapTask;
import dev.deuce.core.game.heaps.exam.HeapTrees;
import dev.deuce.core.game.heaps.exam.HeapVerdict;
import dev.deuce.core.game.heaps.exam.Strategy;
import dev.deuce.core.game.heaps.words.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A position with its moves, for the tree and for play. It keeps the last start solved, as most requests share it. */
final class PositionView {
    private record Solved(HeapTask task, List<Long> values, Position start) {}

    private @Nullable Solved last;

    Map<String, Object> of(HeapTask task, List<Long> values, int[] path) {
        Solved solved = last;
        if (solved == null || !solved.task().equals(task) || !solved.values().equals(values)) {
            solved = new Solved(task, values, task.game().solve(task.starts(), values));
            last = solved;
        }
        Position position = solved.start();
        for (int move : path) {
            position = position.moves().get(move);
        }
        Map<String, Object> view = node(position, task.count());
        view.put("sentence", path.length == 0 ? HeapVerdict.sentence(position, task.count()) : Optional.empty());
        view.put("blunderSentence", HeapTrees.BLUNDERS.with(position));
        view.put("players", HeapTrees.PLAYERS);
        view.put("moves", moves(position, task.count()));
        if (path.length == 0) {
            view.put("printed", PrintedTree.of(Strategy.branches(position), task.count()));
            view.put("printedBlunders", PrintedTree.of(blunders(position), task.count()));
        }
        return view;
    }

    private static List<Map<String, Object>> moves(Position position, Count count) {
        Set<Position> best = new HashSet<>(position.bestMoves());
        Set<Position> branches = new HashSet<>(Strategy.branches(position));
        Set<Position> blunders = new HashSet<>(blunders(position));
        List<Map<String, Object>> moves = new ArrayList<>();
        for (Position next : position.moves()) {
            Map<String, Object> move = move(next, count);
            move.put("best", best.contains(next));
            move.put("inStrategy", branches.contains(next));
            move.put("blunder", blunders.contains(next));
            moves.add(move);
        }
        return moves;
    }

    private static List<Position> blunders(Position position) {
        return Strategy.ofBlunders(position).steps().stream()
                .filter(step -> step.ply() == 1)
                .map(Strategy.Step::position)
                .toList();
    }

    /** Returns a position with the move that led to it. */
    static Map<String, Object> move(Position next, Count count) {
        Map<String, Object> move = node(next, count);
        move.put("move", HeapTrees.moveTo(next));
        return move;
    }

    private static Map<String, Object> node(Position position, Count count) {
        Optional<Phrase> ending = HeapTrees.ending(position);
        Optional<Result> result = position.value().map(Value::result);
        Map<String, Object> node = new HashMap<>();
        node.put("label", position.toString());
        node.put("heaps", ScriptValues.texts(position.heaps()));
        node.put(
                "class",
                position.state() == Position.State.RUNNING ? HeapOverview.className(position.value(), count) : "over");
        node.put(
                "result",
                result.map(known -> known.name().toLowerCase(Locale.ROOT)).orElse("unknown"));
        node.put("over", ending.isPresent());
        node.put("note", ending);
        return node;
    }
}
