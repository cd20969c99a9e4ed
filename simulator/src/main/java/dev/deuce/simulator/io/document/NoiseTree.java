package dev.deuce.simulator.io.document;

import dev.deuce.core.channel.TableNoise;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Turns the tree of a noise file into its model, and back. The format is in {@code docs/noise.md}. */
public final class NoiseTree {
    private static final String ONLY_STATE = "only";

    private NoiseTree() {}

    /**
     * Reads a model.
     *
     * @param defaultName its name unless it gives one
     * @throws IOException with the place and the cause
     */
    public static TableNoise read(Node node, String defaultName) throws IOException {
        // A file that is only a list can mean nothing but a table.
        Node.Mapping root = node instanceof Node.Sequence
                ? new Node.Mapping(
                        node.place(), Map.of("table", new Node.Entry(new Node.Scalar(node.place(), "table"), node)))
                : node.asMapping("a noise file");
        root.checkFormat();
        root.allowOnly("format", "name", "description", "signals", "states", "table");
        if (root.find("states").isPresent() == root.find("table").isPresent()) {
            throw root.place().error("a noise has either 'states' or, if it has only one, that state's 'table'");
        }
        Optional<Node> name = root.filled("name");
        List<String> signals = signals(root);
        List<TableNoise.State> states = root.find("table").isPresent()
                ? List.of(
                        new TableNoise.State(ONLY_STATE, table(root.get("table"), 0, signals), Map.of(ONLY_STATE, 1.0)))
                : states(root.get("states").asMapping("'states'"), signals);
        try {
            return new TableNoise(name.isPresent() ? name.get().asName("'name'") : defaultName, signals, states);
        } catch (IllegalArgumentException e) {
            throw root.place().error(String.valueOf(e.getMessage()));
        }
    }

    /** Returns the maps and lists that {@link #read} turns into an equal model. */
    public static Map<String, Object> describe(TableNoise noise) {
        Map<String, Object> states = new LinkedHashMap<>();
        noise.states()
                .forEach(state ->
                        states.put(state.name(), new TreeMap<>(Map.of("table", state.table(), "next", state.next()))));
        return new TreeMap<>(Map.of("name", noise.name(), "signals", noise.signals(), "states", states));
    }

    private static List<String> signals(Node.Mapping root) throws IOException {
        List<String> names = new ArrayList<>();
        Optional<Node> given = root.filled("signals");
        for (Node signal : given.orElse(null) instanceof Node.Sequence list
                ? list.items()
                : given.stream().toList()) {
            names.add(signal.asName("a signal (write \"?\" in quotes)"));
        }
        return names;
    }

    private static List<TableNoise.State> states(Node.Mapping byName, List<String> signals) throws IOException {
        List<String> names = List.copyOf(byName.entries().keySet());
        List<TableNoise.State> states = new ArrayList<>();
        for (String name : names) {
            Node.Mapping state = byName.get(name).asMapping("the state " + Spelling.quote(name));
            state.allowOnly("table", "next");
            int moves = states.isEmpty() ? 0 : states.get(0).table().size();
            states.add(new TableNoise.State(
                    name,
                    table(state.get("table"), moves, signals),
                    names.size() == 1 && state.filled("next").isEmpty()
                            ? Map.of(name, 1.0)
                            : next(state.get("next"), name, names)));
        }
        return states;
    }

    /** Takes the rows of the first state's table, or 0 for that table itself. */
    private static List<List<Double>> table(Node node, int moves, List<String> signals) throws IOException {
        List<Node> rows = node.asList("'table'");
        if (moves > 0 && rows.size() != moves) {
            throw node.place().error("this table has " + rows.size() + " rows, but the first state's has " + moves);
        }
        List<List<Double>> table = new ArrayList<>();
        for (Node row : rows) {
            List<Double> chances = new ArrayList<>();
            for (Node chance : row.asList("a row of the table")) {
                chances.add(chance.asNumber("a chance", 0, 1));
            }
            table.add(chances);
            checkAt(row, () -> TableNoise.checkRow("row " + table.size(), chances, rows.size(), signals.size()));
        }
        return table;
    }

    private static Map<String, Double> next(Node node, String state, List<String> names) throws IOException {
        Map<String, Double> next = new LinkedHashMap<>();
        for (Node.Entry entry : node.asMapping("'next'").entries().values()) {
            next.put(
                    entry.key().text(),
                    entry.value()
                            .asNumber(
                                    "the chance of "
                                            + Spelling.quote(entry.key().text()),
                                    0,
                                    1));
        }
        checkAt(node, () -> TableNoise.checkNext(state, next, names));
        return next;
    }

    private static void checkAt(Node node, Runnable check) throws IOException {
        try {
            check.run();
        } catch (IllegalArgumentException e) {
            throw node.place().error(String.valueOf(e.getMessage()));
        }
    }
}
