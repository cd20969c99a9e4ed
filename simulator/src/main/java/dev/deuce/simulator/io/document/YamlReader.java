package dev.deuce.simulator.io.document;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.comments.CommentLine;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.ComposerException;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/**
 * Copies the graph that SnakeYAML Engine composes into a tree, with aliases and merge keys written out. The schema is
 * the failsafe one, because {@code 01} and {@code true} are names here. The core schema would also move merged keys to
 * the end of their mapping, and so change which state of a channel is the first.
 */
final class YamlReader {
    private static final Set<Tag> CORE_TAGS = Set.of(Tag.STR, Tag.INT, Tag.FLOAT, Tag.BOOL, Tag.NULL, Tag.SEQ, Tag.MAP);
    private static final Set<String> NULL_OR_NAME = Set.of("", "Null", "NULL");

    /** Text pasted from a web page has no-break spaces after punctuation, which YAML takes for part of a name. */
    private static final Pattern PASTED_SPACE = Pattern.compile("(?md)^(?:[^#\"'\u00A0\n]*[-:, ])?\u00A0");

    private static final Pattern INDICATORS_OR_BLANK = Pattern.compile("(?md)^ *[-?:][-?: \t]*|^[ \t]++(?=#|$)");
    private static final Pattern SEPARATOR = Pattern.compile("(?d)(\"[^\"\n]*+\"|'[^'\n]*+'|#.*)|[\\u2028\\u2029]");

    private static final Pattern LONE_DASH = Pattern.compile("(?<=[\\[{,\\s])-(?=[,\\]}])");

    /** Stands for a lone dash while the text is parsed. Unicode reserves it for such use inside a program. */
    private static final String DASH_STAND_IN = "\uFDD0";

    private final String file;
    private int values;

    private YamlReader(String file) {
        this.file = file;
    }

    /** Returns the only document that is not empty. A closing {@code ---} opens an empty one. */
    static Optional<Node> read(String file, String written) throws IOException {
        String text = asYaml12(written);
        Matcher pasted = PASTED_SPACE.matcher(text);
        if (pasted.find()) {
            throw SourceLocation.of(file, text, pasted.end() - 1)
                    .error("a no-break space (U+00A0) stands where YAML needs a plain space");
        }
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new FailsafeSchema())
                // With a smaller buffer the scanner takes time quadratic in the length of a word or a comment.
                .setBufferSize(text.length() + 1)
                .setCodePointLimit(Document.MAX_BYTES)
                // Every row of a table may be an alias, so the limit is on the values that aliases stand for.
                .setMaxAliasesForCollections(Document.MAX_VALUES)
                .setAllowNonScalarKeys(true)
                .build();
        YamlReader reader = new YamlReader(file);
        StreamReader stream = new StreamReader(settings, text);
        try {
            return reader.onlyDocument(new ShallowComposer(settings, stream));
        } catch (MarkedYamlEngineException e) {
            String context = e.getContextMark()
                    .map(mark -> " (" + e.getContext() + " from line " + (mark.getLine() + 1) + ")")
                    .orElse("");
            throw reader.place(e.getProblemMark()).error("not valid YAML: " + e.getProblem() + context);
        } catch (ReaderException e) {
            throw SourceLocation.of(file, text, text.indexOf(e.getCodePoint()))
                    .error("YAML does not allow " + Spelling.quote(Character.toString(e.getCodePoint())));
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw reader.place(stream.getMark()).error("not valid YAML: " + e.getMessage());
        }
    }

    /**
     * Format 1 allows three things that YAML 1.2 does not: a tab after the dash of a list or on an empty line,
     * Unicode's line separators as line ends outside quotes and comments, and a lone dash as a name, as in {@code [+, -]}.
     */
    private static String asYaml12(String text) {
        String lines =
                SEPARATOR.matcher(text.replace('\u0085', '\n')).replaceAll(m -> m.group(1) == null ? "\n" : "$1");
        String spaced =
                INDICATORS_OR_BLANK.matcher(lines).replaceAll(m -> m.group().replace('\t', ' '));
        return LONE_DASH.matcher(spaced).replaceAll(DASH_STAND_IN);
    }

    private Optional<Node> onlyDocument(Composer documents) throws IOException {
        Optional<Node> root = Optional.empty();
        while (documents.hasNext()) {
            Node next = copy(documents.next(), 0);
            if (!(next instanceof Node.Scalar scalar && scalar.text().isEmpty())) {
                if (root.isPresent()) {
                    throw next.place().error(Document.SECOND_DOCUMENT);
                }
                root = Optional.of(next);
            }
        }
        return root;
    }

    private Node copy(org.snakeyaml.engine.v2.nodes.Node node, int depth) throws IOException {
        SourceLocation place = place(node.getStartMark());
        Document.checkLimits(place, node instanceof ScalarNode ? depth : depth + 1, ++values);
        if (!CORE_TAGS.contains(node.getTag())) {
            throw place.error("the tag " + Spelling.quote(node.getTag().getValue())
                    + " is not supported; quote a name that starts with !");
        }
        if (node instanceof ScalarNode scalar) {
            return scalar(scalar, place);
        }
        if (node instanceof SequenceNode sequence) {
            List<Node> items = new ArrayList<>();
            for (var item : sequence.getValue()) {
                items.add(copy(item, depth + 1));
            }
            return new Node.Sequence(place, items);
        }
        MappingBuilder mapping = new MappingBuilder();
        for (NodeTuple pair : ((MappingNode) node).getValue()) {
            if (pair.getKeyNode() instanceof ScalarNode key
                    && isBare(key)
                    && key.getValue().equals("<<")) {
                mapping.merge(copy(pair.getValueNode(), depth + 1));
            } else {
                mapping.put(copy(pair.getKeyNode(), depth + 1), copy(pair.getValueNode(), depth + 1));
            }
        }
        return mapping.build(place);
    }

    private static Node scalar(ScalarNode node, SourceLocation place) {
        String text = node.getValue().replace(DASH_STAND_IN, "-");
        if (isBare(node)
                ? text.equals("null") || text.equals("~")
                : node.getTag().equals(Tag.NULL)) {
            return new Node.Null(place);
        }
        if (node.getScalarStyle() == ScalarStyle.FOLDED || node.getScalarStyle() == ScalarStyle.LITERAL) {
            // No value of ours spans lines, and a block ends in a line break that its writer does not mean.
            return new Node.Scalar(place, String.join(" ", text.split("\n+")));
        }
        return new Node.Scalar(place, text, isBare(node) && NULL_OR_NAME.contains(text));
    }

    /** Tells whether a scalar has neither quotes nor a tag. */
    private static boolean isBare(ScalarNode node) {
        return node.isPlain() && node.isResolved();
    }

    private SourceLocation place(Optional<Mark> mark) {
        return new SourceLocation(
                file, mark.orElseThrow().getLine() + 1, mark.orElseThrow().getColumn() + 1);
    }

    /** Limits the depth, since the library's composer recurses without a limit. */
    private static final class ShallowComposer extends Composer {
        private int depth;

        ShallowComposer(LoadSettings settings, StreamReader stream) {
            super(settings, new ParserImpl(settings, stream));
        }

        /** Drops the end mark and the lists of comments, since the largest table has a million scalars. */
        @Override
        protected ScalarNode composeScalarNode(Optional<Anchor> anchor, List<CommentLine> comments) {
            ScalarNode full = (ScalarNode) super.composeScalarNode(anchor, comments);
            return new ScalarNode(
                    full.getTag(),
                    full.isResolved(),
                    full.getValue().intern(),
                    full.getScalarStyle(),
                    full.getStartMark(),
                    Optional.empty());
        }

        @Override
        protected SequenceNode composeSequenceNode(Optional<Anchor> anchor) {
            return nested(() -> super.composeSequenceNode(anchor));
        }

        @Override
        protected org.snakeyaml.engine.v2.nodes.Node composeMappingNode(Optional<Anchor> anchor) {
            return nested(() -> super.composeMappingNode(anchor));
        }

        private <T> T nested(Supplier<T> compose) {
            if (++depth > Document.MAX_DEPTH) {
                throw new ComposerException(
                        Document.TOO_DEEP, parser.peekEvent().getStartMark());
            }
            T collection = compose.get();
            depth--;
            return collection;
        }
    }
}
