package dev.deuce.simulator.internal.document;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** Turns YAML events into a tree. Events come before YAML's typing, which would read {@code no} as false. */
final class YamlReader {
    /** The scanner takes time quadratic in the length of a word or a comment. */
    private static final int LONGEST_LINE = 100_000;

    private static final int NO_BREAK_SPACE = 0xA0;
    private static final Set<String> HARMLESS_TAGS =
            Set.of("!", Tag.STR.getValue(), Tag.SEQ.getValue(), Tag.MAP.getValue());

    private static final Pattern NO_COMMENT_OR_QUOTE = Pattern.compile("[^#\"'\u00A0]*+");

    private final String file;
    private final TreeBuilder tree;
    private final Map<String, TreeBuilder.Subtree> anchors = new HashMap<>();
    private final Deque<NodeEvent> open = new ArrayDeque<>();

    private YamlReader(String file, TreeBuilder tree) {
        this.file = file;
        this.tree = tree;
    }

    static void read(String file, String text, TreeBuilder tree) throws IOException {
        checkCharacters(file, text);
        YamlReader reader = new YamlReader(file, tree);
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Document.MAX_BYTES);
        StreamReader stream = new TabTolerantReader(text);
        try {
            Parser parser = new ParserImpl(stream, options);
            while (!parser.checkEvent(Event.ID.StreamEnd)) {
                reader.accept(parser.getEvent());
            }
        } catch (MarkedYAMLException e) {
            String context = e.getContext() == null || e.getContextMark() == null
                    ? ""
                    : " (" + e.getContext() + " from line "
                            + (e.getContextMark().getLine() + 1) + ")";
            throw reader.place(e.getProblemMark()).error("not valid YAML: " + e.getProblem() + context);
        } catch (YAMLException | NumberFormatException e) {
            throw reader.place(stream.getMark()).error("not valid YAML: " + e.getMessage());
        }
    }

    private static void checkCharacters(String file, String text) throws IOException {
        int lineStart = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int c = text.codePointAt(i);
            if (c == '\n') {
                lineStart = i + 1;
            } else if (!StreamReader.isPrintable(c)) {
                throw SourceLocation.of(file, text, i)
                        .error("YAML does not allow " + Spelling.quote(Character.toString(c)));
            } else if (c == NO_BREAK_SPACE && followsPunctuation(text, lineStart, i)) {
                throw SourceLocation.of(file, text, i)
                        .error("a no-break space (U+00A0) stands where YAML needs a plain space");
            } else if (i - lineStart >= LONGEST_LINE) {
                throw SourceLocation.of(file, text, i)
                        .error("the line passes the limit of " + LONGEST_LINE + " characters");
            }
        }
    }

    /** Text pasted from a web page has no-break spaces there, and YAML would take them for part of a name. */
    private static boolean followsPunctuation(String text, int lineStart, int index) {
        return (index == lineStart || "-:, ".indexOf(text.charAt(index - 1)) >= 0)
                && NO_COMMENT_OR_QUOTE.matcher(text).region(lineStart, index).matches();
    }

    private void accept(Event event) throws IOException {
        SourceLocation place = place(event.getStartMark());
        if (event instanceof ScalarEvent scalar) {
            // A closing '---' opens a document with nothing in it.
            if (!open.isEmpty() || !scalar.getValue().isEmpty()) {
                remember(scalar, tree.add(scalar(scalar, place)));
            }
        } else if (event instanceof CollectionStartEvent start) {
            checkTag(start.getTag(), place);
            anchors.remove(start.getAnchor());
            tree.begin(place, start.is(Event.ID.MappingStart));
            open.push(start);
        } else if (event instanceof CollectionEndEvent) {
            remember(open.pop(), tree.end());
        } else if (event instanceof AliasEvent alias) {
            TreeBuilder.Subtree target = anchors.get(alias.getAnchor());
            if (target == null) {
                throw place.error("the alias *" + alias.getAnchor() + " names no anchor that ends before it");
            }
            tree.add(place, target);
        }
    }

    private void remember(NodeEvent start, TreeBuilder.Subtree value) {
        String anchor = start.getAnchor();
        // An anchor that was set again inside this value is the later one, and wins.
        if (anchor != null && start instanceof CollectionStartEvent) {
            anchors.putIfAbsent(anchor, value);
        } else if (anchor != null) {
            anchors.put(anchor, value);
        }
    }

    private static Node scalar(ScalarEvent event, SourceLocation place) throws IOException {
        checkTag(event.getTag(), place);
        String text = event.getValue();
        boolean bare = event.isPlain() && event.getTag() == null;
        if (bare && text.equals("<<")) {
            throw place.error("merge keys (<<) are not supported; write the keys out, or quote '<<' if it is a name");
        }
        return bare && (text.equals("null") || text.equals("~")) ? new Node.Null(place) : new Node.Scalar(place, text);
    }

    private static void checkTag(@Nullable String tag, SourceLocation place) throws IOException {
        if (tag != null && !HARMLESS_TAGS.contains(tag)) {
            throw place.error("the tag " + Spelling.quote(tag) + " is not supported; quote a name that starts with !");
        }
    }

    private SourceLocation place(Mark mark) {
        return new SourceLocation(file, mark.getLine() + 1, mark.getColumn() + 1);
    }
}
