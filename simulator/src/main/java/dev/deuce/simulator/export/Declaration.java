package dev.deuce.simulator.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A type, method or field, without the annotations and restrictions that only help to maintain it. Constants stay
 * {@code final}, for speed.
 *
 * @param tokens all of a method or field; of a type with members, what comes before them
 * @param members the members of a class, record or interface; an enum stays in one piece
 */
record Declaration(String name, List<Token> tokens, Optional<List<Declaration>> members) {
    private static final Set<String> TYPES = Set.of("class", "record", "interface", "enum");
    private static final Set<String> RESTRICTIONS = Set.of("private", "final", "sealed");
    private static final Set<String> AFTER_NAME = Set.of("(", "{", "=", ";");

    /** Parses the declarations that follow a file's imports. */
    static List<Declaration> parse(String source) {
        return split(bare(Token.of(source)));
    }

    /** Returns the tokens of this declaration, with only the members that have one of the names. */
    List<Token> keeping(Set<String> names) {
        List<Token> kept = new ArrayList<>(tokens);
        members.ifPresent(all -> {
            all.stream()
                    .filter(member -> names.contains(member.name()))
                    .forEach(member -> kept.addAll(member.keeping(names)));
            kept.add(new Token("}", true, true));
        });
        return kept;
    }

    private static List<Token> bare(List<Token> tokens) {
        List<Token> bare = new ArrayList<>();
        boolean lineStarted = false;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            lineStarted |= token.startsLine();
            if (token.is("@")) {
                i = tokens.get(i + 2).is("(") ? closing(tokens, i + 2) : i + 1;
            } else if (token.is("permits")) {
                i = first(tokens, i, Set.of("{")) - 1;
            } else if (!RESTRICTIONS.contains(token.text())
                    || (i > 0 && tokens.get(i - 1).is("static"))) {
                bare.add(new Token(token.text(), token.spaced(), lineStarted));
                lineStarted = false;
            }
        }
        return bare;
    }

    private static List<Declaration> split(List<Token> tokens) {
        List<Declaration> declarations = new ArrayList<>();
        for (int start = 0, end; start < tokens.size(); start = end + 1) {
            end = first(tokens, start, Set.of("{", "=", ";"));
            end = tokens.get(end).is("{") ? closing(tokens, end) : first(tokens, end, Set.of(";"));
            declarations.add(of(tokens.subList(start, end + 1)));
        }
        return declarations;
    }

    private static Declaration of(List<Token> tokens) {
        int afterName = first(tokens, 0, AFTER_NAME);
        int keyword = first(tokens.subList(0, afterName), 0, TYPES);
        if (keyword == afterName) {
            return new Declaration(tokens.get(afterName - 1).text(), tokens, Optional.empty());
        }
        String name = tokens.get(keyword + 1).text();
        if (tokens.get(keyword).is("enum")) {
            return new Declaration(name, tokens, Optional.empty());
        }
        int body = first(tokens, 0, Set.of("{")) + 1;
        return new Declaration(
                name, tokens.subList(0, body), Optional.of(split(tokens.subList(body, tokens.size() - 1))));
    }

    /** The index of the first of some tokens outside brackets, or the size if there is none. */
    private static int first(List<Token> tokens, int from, Set<String> wanted) {
        int index = from;
        while (index < tokens.size() && !wanted.contains(tokens.get(index).text())) {
            index = closing(tokens, index) + 1;
        }
        return index;
    }

    /** The index of the bracket that closes one; any other token closes itself. */
    private static int closing(List<Token> tokens, int opening) {
        int index = opening;
        for (int depth = tokens.get(index).nesting(); depth > 0; ) {
            depth += tokens.get(++index).nesting();
        }
        return index;
    }
}
