package dev.deuce.calculator;

import dev.deuce.core.game.heaps.Count;
import dev.deuce.core.game.heaps.Position;
import dev.deuce.core.game.heaps.exam.HeapTrees;
import dev.deuce.core.game.heaps.exam.Strategy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * A strategy for paper, where nothing can be unfolded. A browser does not wait for the solver before it prints, so the
 * tree is sent beforehand. It grows level by level, and a node that does not show all its {@code branches} is {@code cut}.
 */
final class PrintedTree {
    /** About ten pages. */
    private static final int MOST_NODES = 400;

    /** Deeper ones would be indented off the page. */
    private static final int MOST_LEVELS = 16;

    /** Keeps it quick where a position has thousands of moves. */
    private static final int MOST_MOVES_SEEN = 20_000;

    private record Bud(Map<String, Object> node, Position position, int level) {}

    private final Queue<Bud> buds = new ArrayDeque<>();
    private final Count count;
    private int nodes;

    private PrintedTree(Count count) {
        this.count = count;
    }

    static Map<String, Object> of(List<Position> firstMoves, Count count) {
        PrintedTree tree = new PrintedTree(count);
        Map<String, Object> root = new HashMap<>();
        tree.grow(root, firstMoves, 1);
        for (int seen = 0; !tree.buds.isEmpty(); ) {
            Bud bud = tree.buds.remove();
            if (tree.nodes < MOST_NODES && bud.level() < MOST_LEVELS && seen < MOST_MOVES_SEEN) {
                seen += bud.position().moves().size();
                tree.grow(bud.node(), Strategy.branches(bud.position()), bud.level() + 1);
            } else {
                bud.node().put("cut", true);
            }
        }
        return root;
    }

    private void grow(Map<String, Object> parent, List<Position> branches, int level) {
        List<Map<String, Object>> children = new ArrayList<>();
        for (Position next : branches.subList(0, Math.min(branches.size(), MOST_NODES - nodes))) {
            Map<String, Object> child = PositionView.move(next, count);
            children.add(child);
            if (HeapTrees.ending(next).isEmpty()) {
                buds.add(new Bud(child, next, level));
            }
        }
        nodes += children.size();
        parent.put("branches", children);
        parent.put("cut", children.size() < branches.size());
    }
}
