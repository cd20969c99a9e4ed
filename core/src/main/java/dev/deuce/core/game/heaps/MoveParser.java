package dev.deuce.core.game.heaps;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Reads {@code [once] (pass | [sizes] | size) [for k=from..to] [if condition]}. */
final class MoveParser {
    private static final String EXAMPLES = "+1   *3   x/2 if x%2==0   x+k for k=1..3   [a-3,b-3]   once pass";
    private static final Set<String> SHORT_FORMS = Set.of("+", "-", "*", "/", "^");

    private final TokenReader reader;
    private final Set<Variable> names = Variable.ofPosition(Starts.MAX_HEAPS);
    private final ExprParser expressions;

    MoveParser(String text) {
        reader = new TokenReader(text, "move", EXAMPLES);
        expressions = new ExprParser(reader, names, counter(reader.rest()));
    }

    Move move() {
        boolean once = reader.accept("once");
        Move move = effect();
        while (true) {
            if (move.counterEnds.isEmpty() && reader.accept("for")) {
                move = ranged(move);
            } else if (move.condition == null && reader.accept("if")) {
                move = move.when(expressions.condition());
            } else {
                reader.end();
                return (once ? move.once() : move).writtenAs(reader.tidyText());
            }
        }
    }

    private Move effect() {
        if (reader.accept("pass")) {
            return Move.pass();
        }
        if (reader.accept("[")) {
            List<Expr> sizes = reader.separatedBy(",", expressions::number);
            reader.expect("]");
            return Move.toAll(sizes.toArray(new Expr[0]));
        }
        Lexer.Token first = reader.peek();
        if (first.text().equals("x") && reader.peek(1).isNumber()) {
            // "x2" is how doubling is often written.
            reader.take();
            reader.insert("*");
        }
        if (SHORT_FORMS.contains(reader.peek().text())) {
            reader.insert("x");
        }
        names.addAll(List.of(Variable.X, Variable.Y));
        Expr size = expressions.number();
        if (size.names.isEmpty()) {
            throw reader.error(first, "a number alone is no move; put +, -, * or / before it");
        }
        return Move.to(size);
    }

    private Move ranged(Move move) {
        Lexer.Token counter = reader.peek();
        if (!counter.text().matches("[d-rt-wz]")) {
            throw reader.expected("a free letter for the counter, such as k");
        }
        reader.take();
        reader.expect("=");
        ExprParser ends = new ExprParser(reader, names);
        Expr from = ends.number();
        reader.expect("..");
        Expr to = ends.number();
        if (from.term instanceof Term.Constant low
                && to.term instanceof Term.Constant high
                && low.number() > high.number()) {
            throw reader.error(counter, "the range is empty; its smaller end comes first");
        }
        return move.over(from, to);
    }

    /**
     * Finds the letter after {@code for}, since the counter is used before it is declared. Case does not matter, except
     * that in a move which uses a counter {@code k}, a capital {@code K} is the parameter.
     */
    private static Predicate<Lexer.Token> counter(List<Lexer.Token> tokens) {
        for (int i = 1; i < tokens.size(); i++) {
            Lexer.Token declared = tokens.get(i);
            if (tokens.get(i - 1).text().equals("for") && declared.isWord()) {
                long smallKs = tokens.stream()
                        .filter(token -> token.typed().equals("k"))
                        .count();
                boolean exact = declared.typed().equals("k") && smallKs > 1;
                return token -> token.text().equals(declared.text())
                        && !(exact && token.typed().equals("K"));
            }
        }
        return token -> false;
    }
}
