package dev.deuce.simulator.io.document;

import dev.deuce.core.channel.Channel;
import dev.deuce.core.channel.ChannelBuilder;
import dev.deuce.core.channel.Side;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a document into a channel and back, in the format that {@code docs/channels.md} describes. */
public final class ChannelTree {
    private static final int LONGEST_NAME = 200;
    private static final Pattern NULL_LIKE = Pattern.compile("(?i)null|none|nil|[-~]");

    private final List<String> movesA;
    private final List<String> movesB;
    private final Node.Mapping tables;
    private final List<String> states;

    private ChannelTree(Node.Mapping root) throws IOException {
        Node.Mapping moves = root.get("moves").asMapping("'moves'");
        moves.allowOnly("a", "b");
        movesA = moves(moves.get("a"), Side.A);
        movesB = moves(moves.get("b"), Side.B);
        tables = root.get("states").asMapping("'states'");
        states = List.copyOf(tables.entries().keySet());
        checkCount(tables, states.size(), "states", Channel.MAX_STATES);
        for (Node.Entry entry : tables.entries().values()) {
            name(entry.key(), "the name of a state");
        }
    }

    /**
     * Reads a channel from a document or a part of one.
     *
     * @param defaultName its name, unless it gives one
     * @throws IOException with the place and the cause, if the value describes no channel with safe play
     */
    public static Channel read(Node description, String defaultName) throws IOException {
        Node.Mapping root = description.asMapping("a channel file");
        // A later format may have other keys, so its number is the better message.
        root.checkFormat();
        root.allowOnly("format", "name", "description", "moves", "start", "states", "hears");
        Optional<Node> name = root.filled("name");
        return new ChannelTree(root)
                .channel(
                        name.isPresent() ? name(name.get(), "'name'") : defaultName,
                        root.find("start"),
                        root.filled("hears"));
    }

    /** Returns the maps and lists that, written as JSON, are a file of the channel. */
    public static Map<String, Object> describe(Channel channel) {
        Map<String, Object> moves = new TreeMap<>(Map.of("a", channel.moves(Side.A), "b", channel.moves(Side.B)));
        Map<String, Object> tables = new LinkedHashMap<>();
        for (String state : channel.states()) {
            String[][] table = new String[channel.moves(Side.A).size()]
                    [channel.moves(Side.B).size()];
            for (int a = 0; a < table.length; a++) {
                for (int b = 0; b < table[a].length; b++) {
                    int next = channel.next(tables.size(), a, b);
                    table[a][b] =
                            next == Channel.FORBIDDEN ? null : channel.states().get(next);
                }
            }
            tables.put(state, Stream.of(table).map(Arrays::asList).toList());
        }
        String start = channel.states().get(channel.start());
        Map<String, Object> file =
                new TreeMap<>(Map.of("name", channel.name(), "moves", moves, "start", start, "states", tables));
        if (channel.hidesMoves()) {
            file.put("hears", new TreeMap<>(Map.of("a", signals(channel, Side.A), "b", signals(channel, Side.B))));
        }
        return file;
    }

    private static List<List<String>> signals(Channel channel, Side side) {
        return IntStream.range(0, channel.moves(Side.A).size())
                .mapToObj(a -> IntStream.range(0, channel.moves(Side.B).size())
                        .map(b -> side == Side.A ? channel.heard(side, a, b) : channel.heard(side, b, a))
                        .mapToObj(channel.signals(side)::get)
                        .toList())
                .toList();
    }

    private Channel channel(String name, Optional<Node> start, Optional<Node> hears) throws IOException {
        try {
            ChannelBuilder builder = Channel.builder(name, movesA, movesB, states);
            if (start.isPresent()) {
                builder.start(start(start.get()));
            }
            for (Node.Entry entry : tables.entries().values()) {
                allow(builder, entry.key().text(), entry.value());
            }
            // Built without the signals first, so that a fault of the states is not blamed on them.
            Channel open = builder.build();
            return hears.isPresent() ? withSignals(builder, hears.get().asMapping("'hears'")) : open;
        } catch (IllegalArgumentException e) {
            throw tables.place().error(String.valueOf(e.getMessage()));
        }
    }

    /** One side at a time, so that a side which could lose track of the state is refused at its own table. */
    private Channel withSignals(ChannelBuilder builder, Node.Mapping hears) throws IOException {
        hears.allowOnly("a", "b");
        for (Side side : Side.values()) {
            Optional<Node> table = hears.find(side == Side.A ? "a" : "b");
            if (table.isPresent()) {
                try {
                    builder.hears(side, signals(table.get(), side)).build();
                } catch (IllegalArgumentException e) {
                    throw table.get().place().error(String.valueOf(e.getMessage()));
                }
            }
        }
        return builder.build();
    }

    private List<List<String>> signals(Node table, Side side) throws IOException {
        String owner = " of what " + side + " hears";
        List<List<String>> rows = new ArrayList<>();
        for (Node row : onePerMove(table, "the table" + owner, "row", Side.A)) {
            List<String> names = new ArrayList<>();
            for (Node cell : onePerMove(row, "row " + (rows.size() + 1) + owner, "entry", Side.B)) {
                names.add(name(cell, "the name" + owner));
            }
            rows.add(names);
        }
        return rows;
    }

    private void allow(ChannelBuilder builder, String state, Node table) throws IOException {
        String owner = " of state " + Spelling.quote(state);
        List<Node> rows = onePerMove(table, "the table" + owner, "row", Side.A);
        for (int a = 0; a < rows.size(); a++) {
            List<Node> cells = onePerMove(rows.get(a), "row " + (a + 1) + owner, "entry", Side.B);
            for (int b = 0; b < cells.size(); b++) {
                if (!forbids(cells.get(b))) {
                    String next = next(cells.get(b));
                    builder.allow(state, movesA.get(a), movesB.get(b), next);
                }
            }
        }
    }

    private boolean forbids(Node entry) {
        return entry instanceof Node.Null
                || (entry instanceof Node.Scalar scalar
                        && scalar.nullUnlessName()
                        && !tables.entries().containsKey(scalar.text()));
    }

    private List<Node> onePerMove(Node node, String what, String item, Side side) throws IOException {
        List<Node> items = node.asList(what);
        int moves = (side == Side.A ? movesA : movesB).size();
        if (items.size() != moves) {
            throw node.place()
                    .error(what + " needs one " + item + " for each move of " + side + ", so " + moves + ", but has "
                            + items.size());
        }
        return items;
    }

    private String start(Node node) throws IOException {
        if (node instanceof Node.Null && !states.contains("null") && !states.contains("~")) {
            throw node.place().error("'start' is null; name a state, or leave the key out to start in the first");
        }
        return state(node, "'start'", "");
    }

    private String next(Node entry) throws IOException {
        boolean meantNull = entry instanceof Node.Scalar scalar
                && NULL_LIKE.matcher(scalar.text()).matches();
        return state(
                entry,
                "an entry (the next state, or null)",
                meantNull ? " (only null or ~, unquoted, forbids a pair)" : "");
    }

    private String state(Node node, String what, String hint) throws IOException {
        String name = name(node, what);
        if (!tables.entries().containsKey(name)) {
            throw node.place().error(Spelling.unknown("state", name, states) + hint);
        }
        return name;
    }

    private static List<String> moves(Node node, Side side) throws IOException {
        List<Node> items = node.asList("the moves of " + side);
        checkCount(node, items.size(), "moves of " + side, Channel.MAX_MOVES);
        Set<String> names = new LinkedHashSet<>();
        for (Node item : items) {
            String name = name(item, "the name of a move");
            if (!names.add(name)) {
                throw item.place().error("duplicate move " + Spelling.quote(name) + " of " + side);
            }
        }
        return List.copyOf(names);
    }

    static String name(Node node, String what) throws IOException {
        String text = node.asName(what);
        if (text.isBlank()) {
            throw node.place().error(what + " is empty");
        }
        if (text.length() > LONGEST_NAME || text.chars().anyMatch(Character::isISOControl)) {
            throw node.place()
                    .error(what + " must be one line of at most " + LONGEST_NAME + " printable characters, but is "
                            + Spelling.quote(text));
        }
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    private static void checkCount(Node node, int count, String what, int limit) throws IOException {
        if (count < 1 || count > limit) {
            throw node.place().error("there are " + count + " " + what + "; a channel may have from 1 to " + limit);
        }
    }
}
